kind: relative-time
category: stale
severity: warning
confidence: medium
summary: A relative time that has run out
message: '"{words}" was written {days} days ago ({since}, {evidence}), so it has run out'
why: The agent reads "next week" as next week, whenever it reads it.
help: Record how it turned out, give the date itself, or forget the note.
explanation: |
  The words are anchored on the day their sentence was written: a date that the note gives for it, else the line's
  history in git or the `modified` field, else the file's time. `last_verified` never moves that day. They must look
  ahead, and stand in a plan, a task or open work, or else in a title, an index line or the opening of a note. A habit,
  a name, a quotation and a record are left alone.
options:
  run-out: true
examples:
  flagged:
    - about: Next week, months ago
      note: The load test runs next week.
      written: 2026-09-01
    - about: Verifying the note does not move the day
      note: |
        ---
        last_verified: 2026-12-30
        ---
        The load test runs tomorrow.
      written: 2026-09-01
    - about: Counted
      note: The trial licence runs out in two weeks.
      written: 2026-09-01
    - about: In Persian
      note: پس‌فردا نسخهٔ تازه منتشر می‌شود.
      written: 2026-09-01
  clean:
    - about: A window that moves with a program
      note: The cron job lists the permits that lapse in the next 10 days.
      written: 2026-09-01
    - about: One of a row of labels
      note: 'Filters: overdue / this week / later'
      written: 2026-09-01
    - about: A step of a standing rule
      note: "---\ntype: feedback\n---\n- After six in the evening, stop and leave the rest for tomorrow."
      written: 2026-09-01
    - about: Written today
      note: The load test runs next week.
    - about: A name in the product
      note: The "Next week" tab lists open shifts.
      written: 2026-09-01
    - about: History
      note: The build broke on a Monday and was mended the next week.
      written: 2026-09-01
    - about: A name in capitals
      note: Open the This Week report first.
      written: 2026-09-01
    - about: A definition
      note: The ranges are `soon` (this week) and `later`.
      written: 2026-09-01
    - about: A plan told in the past
      note: We chose paging because the list was about to double in 4 weeks.
      written: 2026-09-01
    - about: Inside a long quotation
      note: 'She wrote: "Keep it simple. We demo next week. No new pages."'
      written: 2026-09-01
    - about: A habit, in Persian
      note: هر روز فهرست نوبت‌های فردا چاپ می‌شود.
      written: 2026-09-01
