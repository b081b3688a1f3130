# Open and finished work, deadlines and schedules.
history: Says that a value or a way of doing things is a former one ("previously", "used to", "raised from").
superseded: Marks a note or a paragraph as no longer to be followed ("superseded", "kept for the record").
checklist: In a heading or lead-in, makes the boxes under it a form to use again and not work to do ("checklist", "before", "each").
deadline: Stands shortly before a date that lies ahead ("until", "by", "due", "launches").
deadline-after: Stands right after a date and makes it a deadline ("at the latest").
due: Stands right before a date that still binds, even if the note was written after it ("due", "frozen until", "scheduled for").
expires: Says in the present or future tense that something runs out ("expires", "lapses").
yearly: Makes a date come round again ("every year", "annual").
habit: Makes a sentence tell what happens regularly ("every day", "usually", "whenever").
later-today: A time later on the day of writing ("tonight", "by end of day").
since: Stands right before a date that records when something was true or written ("since", "as of", "updated").
open: Says, anywhere in a sentence, that work is unfinished or waits for something ("in progress", "not yet merged", "we are waiting").
open-title: Says so only in a heading, label or description, since it has other senses in prose ("todo", "pending", "next steps", "blocked").
someday: Those `open-title` words that name wishes with no date, which stay true for long ("backlog", "roadmap", "future work").
parked: Says that unfinished work was left so on purpose, or is a mere option ("out of scope", "non-blocking", "nice to have", "accepted risk").
lesson: In a heading or label, introduces what was learned and stays true ("lessons", "pitfalls", "for next time").
sample: Shows that the dates in a sentence are test data or an expected output ("fixture", "sample data", "test case").
archive-folder: The whole name of a folder of retired notes ("archive", "legacy").
temporary: A weak hint that a state will pass ("for now", "still", "currently", "so far").
status: The label that opens a sentence or heading with the state of a note's work ("Status:").
snapshot: Introduces the state of things at one time ("current status", "as of", "latest version").
state-list: Shows that a text is about the states that a thing can have ("statuses", "enum", "lifecycle", "columns").
closed: Says that work is finished or given up ("done", "merged", "fixed", "cancelled").
update: Opens a paragraph or heading that was added later to tell how things turned out ("Update", "Outcome").
schedule: Something that people do on set days ("every Monday", "weekly meeting").
role: Says who holds a duty that changes hands ("is on call", "is the acting").
automatic: Shows that a machine keeps the schedule ("cron", "timer").
excuse: Tells the reader to pass over something ("ignore", "merge anyway", "do not investigate").
failure: A check or test that fails ("fails", "flaky", "is red").
ending: Gives an excuse an end, a ticket or a lasting ground ("until", "tracked", "by design").
