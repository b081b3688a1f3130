kind: pair
category: duplicate
severity: warning
summary: A note whose point another note already makes
message:
  "": This makes the same point as {where}
  overlap: This overlaps with {where}
why: Two copies cost context, and drift apart when only one is corrected.
help: Merge them into the fuller one, and forget the other.
explanation: |
  The note's main point must be covered by the other passage, rare words counting most. Any sign of conflict counts against:
  two statements that differ in a value are never duplicates. A note and its own index line are not compared.
options:
  sort: repeat
  against-memory: 0.6
examples:
  flagged:
    - about: In other words
      note: Each database migration needs a down step, tested on a copy of the data.
      other: Write a down step for each database migration, and test it on a copy of the data.
  clean:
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
