# Kinds of text. Titles and file names are read with their hyphens as spaces.
record: Opens or ends the title of a record of what happened ("session log", "retrospective", "changelog", "session 12").
account: In a title, says that what follows tells of one piece of work ("files changed", "root cause", "verification").
dated-record: One word that names such a record only beside a date or the number of a pull request, or as a folder ("session", "log", "summary", "daily").
machine-written: Opens a sentence in which a file says that a program wrote it ("auto-generated").
order-opening: Opens a sentence and makes an order of whatever verb follows ("Never", "Do not"). Not needed where orders have a verb form of their own.
