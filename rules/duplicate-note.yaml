kind: pair
category: duplicate
severity: warning
confidence: medium
summary: A note whose point another note already makes
message:
  "": This says little that {where} does not
  point: This makes the same point as {where}
why: Two copies cost context, and drift apart when only one is corrected.
help: Merge them into the fuller one, and forget the other.
explanation: |
  The other note must be short, and have most of what this one lays down, rare words counting most. Any sign of conflict
  counts against: two sentences that differ in a value are never duplicates. A note is not compared with an index, a
  record, a note that names it, or one under another date or environment.

  It is a warning where the other note has nearly all of this one, with all of its code, and one side gives an order or
  the text has no word of its own. A
  shared main point is otherwise only `info`.
options:
  sort: repeat
  against-memory: 0.5
examples:
  flagged:
    - about: In other words
      note: Each database migration needs a down step, tested on a copy of the data.
      other: Write a down step for each database migration, and test it on a copy of the data.
    - about: A shorter copy
      note: Never build file paths by hand; use the path helper.
      other: |
        Build file paths with the path helper instead of by hand. It copes with drive letters, and resolves the home folder.

        **Why:** Backslashes broke the installer.
    - about: The same point, and more to say
      note: "---\ntype: feedback\n---\nLabel every seed tray with its variety and sowing date.\n\n**How to apply:** Print with `traylabel`."
      other: "---\ntype: feedback\n---\nEvery seed tray needs a label with its variety and sowing date.\n\n**How to apply:** Old labels go in `bin4`."
    - about: The same fact, with its number in words
      note: Proof links expire after nine days without a visit.
      other: Proof links expire after 9 days without a visit.
    - about: In Persian
      note: برای هر مایگریشن پایگاه داده گام برگشت بنویس و روی نسخهٔ کپی آزمایش کن.
      other: روی نسخهٔ کپی، گام برگشت هر مایگریشن پایگاه داده را آزمایش کن.
  clean:
    - about: The same table header
      note: "| Setting name | Default value | Allowed range |\n|---|---|---|\n| brightness | 40 | wide |\n"
      other: "| Setting name | Default value | Allowed range |\n|---|---|---|\n| volume | 40 | wide |\n"
    - about: One replaces the other
      note: The newsletter moved from Mailjet to Postmark for delivery.
      other: The newsletter uses Mailjet for delivery.
    - about: Another number, in words
      note: Abandoned baskets are emptied by the nightly job after nine days.
      other: Abandoned baskets are emptied by the nightly job after 21 days.
    - about: The same words for two environments
      note: "# Staging\n\nThe queue is drained every night into the archive volume.\n"
      other: "# Production\n\nThe queue is drained every night into the archive volume.\n"
    - about: Two of a series
      note: The header is 64 px high.
      other: The footer is 48 px high.
    - about: A note and its index line
      note: Write a down step for each database migration, and test it on a copy of the data.
      index: '- [Migrations](note.md) — Write a down step for each database migration, and test it on a copy of the data.'
    - about: One file that returns to its subject
      note: |
        ## Plan

        The importer validates supplier rows, converts their currencies and writes ledger entries.

        ## Risks

        A late exchange rate makes the importer write ledger entries for supplier rows twice, so finance checks totals.
    - about: Another number, in Persian
      note: سبدهای رهاشده بعد از ۹ روز با کار شبانه خالی می‌شوند.
      other: سبدهای رهاشده بعد از ۲۱ روز با کار شبانه خالی می‌شوند.
