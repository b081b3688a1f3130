kind: pair
category: duplicate
severity: warning
confidence: medium
summary: A note that repeats an instruction file
message:
  "": "{where} already says this"
  point: "{where} already makes this point"
why: When the instruction changes, the note will go on saying the old thing.
help: Move whatever the note adds into the instruction file, and forget the note.
explanation: |
  Judged like duplicate-note, against CLAUDE.md and the other instruction files that bind the store, and against
  skills. It is only `info` when the instruction names the note, or binds fewer paths than the note does.
options:
  sort: repeat
  against-instructions: 0.5
examples:
  flagged:
    - about: In other words
      note: Each database migration needs a down step, tested on a copy of the data.
      instructions: '- Write a down step for each database migration, and test it on a copy of the data.'
    - about: A skill
      note: To rotate the signing key, mint a new key pair, publish the public half, re-sign the bundles, then revoke the old key.
      files:
        .claude/skills/rotate/SKILL.md: |
          # Rotate the signing key

          1. Mint a new key pair.
          2. Publish the public half.
          3. Re-sign the bundles.
          4. Revoke the old key.
    - about: In Persian
      note: برای هر مایگریشن پایگاه داده گام برگشت بنویس و روی نسخهٔ کپی آزمایش کن.
      instructions: '- برای هر مایگریشن پایگاه داده یک گام برگشت بنویس و آن را روی نسخهٔ کپی آزمایش کن.'
  clean:
    - about: Another value
      note: Keep the upload timeout at 90 seconds.
      instructions: '- Keep the upload timeout at 30 seconds.'
    - about: Called unsupported
      note: Barcodes are unsupported on the receipt printer.
      instructions: '- Use barcodes for everything that the receipt printer prints.'
    - about: The opposite
      note: Do not fix random seeds in tests.
      instructions: '- Random seeds are fixed in tests.'
    - about: Only the same subject
      note: The database migration for refunds locks the orders table.
      instructions: '- Write a down step for each database migration, and test it on a copy of the data.'
