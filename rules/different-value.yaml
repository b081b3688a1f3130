kind: pair
category: contradiction
severity: warning
confidence: medium
summary: Two sentences give the same thing different values
message: 'This says "{own}" where {where} says "{other}"'
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  Compares numbers with their units, weekdays, sides and other either-or words, paths and file extensions. One side must
  be in a short note. The other must be in the same language, and in an instruction file that binds the note, or in
  another note. The words around both values must name the same thing. Former and rough values do not count, and nor do
  values under different dates, numbered headings or environments. A file is not compared with itself, nor a note with
  its index line. `against-instructions` and `against-memory` say how alike the two sentences must be.

  An order in any other file of the memory counts where an instruction has its very words.

  A conflict between two notes is a hint, unless both are short and the two sentences have the same words otherwise.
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
    - about: Another day
      note: Deploy the storefront on Thursday.
      instructions: '- Deploy the storefront on Tuesday.'
    - about: Another side
      note: Put the chart legend on the left.
      instructions: '- Put the chart legend on the right.'
    - about: Another path
      note: Store snapshots in `src/snapshots/`.
      instructions: '- Store snapshots in `tests/golden/`.'
    - about: In Persian
      note: مهلت بارگذاری فایل را ۹۰ ثانیه نگه دار.
      instructions: '- مهلت بارگذاری فایل را ۳۰ ثانیه نگه دار.'
    - about: In a note of two paragraphs
      note: "Uploads go through the gateway.\n\nKeep the upload timeout at 90 seconds.\n"
      instructions: '- Keep the upload timeout at 30 seconds.'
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
    - about: History
      note: The upload timeout was 90 seconds at first.
      instructions: '- Keep the upload timeout at 30 seconds.'
    - about: Under other headings
      note: "# Phase 1\n\nKeep the upload timeout at 90 seconds."
      instructions: "## Phase 2\n\n- Keep the upload timeout at 30 seconds."
    - about: An instruction for other paths
      note: Keep the upload timeout at 90 seconds.
      files: {.claude/rules/sdk.md: "---\npaths: [\"sdk/**\"]\n---\n\n- Keep the upload timeout at 30 seconds.\n"}
    - about: Another environment, in Persian
      note: در استیجینگ مهلت بارگذاری فایل را ۹۰ ثانیه نگه دار.
      instructions: '- در پروداکشن مهلت بارگذاری فایل را ۳۰ ثانیه نگه دار.'
