kind: overtaken
category: stale
severity: warning
confidence: medium
summary: A product or package that the project has given up
message: "This still names {what}, which was dropped from {source}"
why: The agent builds on something that the project no longer uses.
help: Name what is used today, or forget the note.
explanation: |
  A commit or a later note must tell of the move ("from Bugzilla to Jira"), or a manifest must have dropped the package, and the
  code may no longer name it outside comments. A note that itself tells of it as gone is left alone.
options:
  subjects: [replacements]
examples:
  flagged:
    - about: Another note tells of the move
      note: Receipts go out through Mailgun.
      other: We switched from Mailgun to Postmark in the summer.
    - about: Dropped from the manifest
      note: Format dates with `moment`.
      written: 2026-09-01
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
    - about: In Persian
      note: رسیدها با Mailgun فرستاده می‌شوند.
      other: ارسال ایمیل از Mailgun به Postmark منتقل شد.
  clean:
    - about: Only a plan
      note: Receipts go out through Mailgun.
      other: We will switch from Mailgun to Postmark in the summer.
    - about: The code still uses it
      note: Receipts go out through Mailgun.
      other: The newsletter moved from Mailgun to Postmark.
      before: {README.md: Shop}
      files: {mail.py: "import mailgun"}
    - about: The everyday word
      note: Wait a moment before you retry.
      written: 2026-09-01
      before: {package.json: '{"dependencies": {"moment": "^2.30.1"}}'}
      files: {package.json: '{"dependencies": {"dayjs": "^1.11.0"}}'}
