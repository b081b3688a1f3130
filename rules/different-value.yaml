kind: pair
category: contradiction
severity: warning
confidence: medium
summary: Two passages give the same thing different values
message: 'This says "{own}" where {where} says "{other}"'
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  Compares numbers with their units, weekdays, sides and other either-or words, paths and file extensions. Both sentences
  must be about the same thing, and neither passage may mention the other's value. An index line is also compared with its note.
  Figures under different dates, numbered headings or environments do not meet. Between two languages, both sentences must
  give one number to the same one name.
options:
  sort: value
  against-instructions: 0.25
  against-memory: 0.3
examples:
  flagged:
    - about: Another number
      note: Keep the upload timeout at 90 seconds.
      instructions: '- Keep the upload timeout at 30 seconds.'
    - about: Between two notes
      note: Keep the upload timeout at 90 seconds.
      other: Keep the upload timeout at 30 seconds.
    - about: A number in words
      note: Abandoned baskets are emptied after nine days.
      other: Abandoned baskets are emptied after 21 days.
    - about: Across languages
      note: مقدار `UPLOAD_TIMEOUT` را روی ۹۰ ثانیه بگذار.
      instructions: '- Keep `UPLOAD_TIMEOUT` at 30 seconds.'
    - about: Another day
      note: Deploy the storefront on Thursday.
      instructions: '- Deploy the storefront on Tuesday.'
    - about: Another side
      note: Put the chart legend on the left.
      instructions: '- Put the chart legend on the right.'
    - about: Another path
      note: Store snapshots in `src/snapshots/`.
      instructions: '- Store snapshots in `tests/golden/`.'
    - about: An index line that lags behind its note
      note: Keep the upload timeout at 90 seconds.
      index: '- [Uploads](note.md) — keep the upload timeout at 30 seconds'
    - about: In Persian
      note: مهلت بارگذاری فایل را ۹۰ ثانیه نگه دار.
      instructions: '- مهلت بارگذاری فایل را ۳۰ ثانیه نگه دار.'
  clean:
    - about: The same time in another unit
      note: Keep the upload timeout at 2 minutes.
      instructions: '- Keep the upload timeout at 120 seconds.'
    - about: Another environment
      note: In staging, run 2 workers.
      instructions: '- In production, run 8 workers.'
    - about: Two of a series
      note: Reads are retried 3 times.
      other: Writes are retried 5 times.
    - about: Figures of different days
      index: "## 2 November 2026\n\nThe crawler has 310 seed pages.\n\n## 9 November 2026\n\nThe crawler has 385 seed pages.\n"
    - about: The same number in words
      note: Keep the upload timeout at ninety seconds.
      instructions: '- Keep the upload timeout at 90 seconds.'
    - about: The same time across languages
      note: مقدار `UPLOAD_TIMEOUT` را روی ۲ دقیقه بگذار.
      instructions: '- Keep `UPLOAD_TIMEOUT` at 120 seconds.'
    - about: History
      note: The upload timeout was 90 seconds at first.
      instructions: '- Keep the upload timeout at 30 seconds.'
