kind: relative-time
category: advice
severity: info
confidence: medium
summary: A relative time that still holds, but lacks its date
message: '"{words}" was written on {since} ({evidence}), which a later reader cannot tell'
why: The words will mean another day in every later session.
help: Add the date (`--fix` does).
explanation: |
  Reported only where the day of writing is certain: from the line's history in git, or a date in the note itself.
options:
  run-out: false
examples:
  flagged:
    - about: Committed yesterday
      note: The load test runs next week.
      written: 2026-12-31
      committed: true
  clean:
    - about: Its heading gives an earlier day than git does
      note: "## Capacity plan (2026-12-29)\n\nThe load test runs next week."
      written: 2026-12-31
      committed: true
    - about: It has its date
      note: The load test runs next week (as of 2026-12-31).
      written: 2026-12-31
      committed: true
    - about: A file's time proves nothing
      note: The load test runs next week.
      written: 2026-12-31
