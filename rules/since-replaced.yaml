kind: overtaken
category: stale
severity: warning
confidence: medium
summary: A package that the project has given up
message: "This still names {what}, which was dropped from {source}"
why: The agent builds on something that the project no longer uses.
help: Name what is used today, or forget the note.
explanation: |
  Every manifest must have dropped the package, and the code may no longer name it outside comments. A name that is also
  an everyday word counts only as code. A note that tells of the package as gone or replaced is left alone.
options:
  subjects: [replacements]
examples:
  flagged:
    - about: Dropped from the manifest
      note: Format dates with `moment`.
      written: 2026-09-01
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
    - about: In Persian
      note: تاریخ‌ها با `moment` قالب‌بندی می‌شوند.
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
  clean:
    - about: The everyday word
      note: Wait a moment before you retry.
      written: 2026-09-01
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
    - about: The note tells of the move
      note: Dates go through `moment`. We will replace `moment` in the spring.
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
    - about: The code still uses it
      note: Format dates with `moment`.
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: "{}", dates.js: "import moment from 'moment'"}
