kind: dead-link
category: structure
severity: error
summary: An index entry whose note does not exist
message:
  "": "The index lists {target}, which does not exist"
  near: "The index lists {target}, which does not exist; did you mean {near}?"
  ignored: "The index is committed, but git ignores {target}, so no other clone has that note"
why: The agent believes the line, and finds nothing when it opens the note.
help: >-
  Bring the note back (`git add -f` takes an ignored one), or remove the link. `--fix` drops only a line that has no text
  of its own.
explanation: |
  Links in the index and its sub-indexes are followed. URLs and paths that leave the store are not judged.
  A link is not dead if the file is at the project's root or, in a worktree, is an untracked note of the main checkout.
  One that an ignore rule explains is a warning and has no fix: the note is probably still on its author's disk.
  Of a line with text of its own, `--fix --unsafe-fixes` removes the link and keeps the text.
  Of the notes that have no line, the one with the nearest name is suggested.
  Three or more in one index are shown as one finding.
examples:
  flagged:
    - about: The note was deleted
      index: "- [Queue](note.md)\n- [Billing](billing.md)\n"
      note: Jobs are retried from the dead-letter table.
    - about: An index of bare file names
      index: "- note.md: queue\n- billing.md\n"
      note: Jobs are retried from the dead-letter table.
  clean:
    - about: Words that run into a file's name
      index: "- other.md — 設計\n- 詳細はnote.md\n"
      note: Jobs are retried three times.
      other: Invoices are numbered by year.
    - about: A file at the project's root
      index: "- [Queue](note.md)\n- [Plan](plan.md)\n"
      note: Jobs are retried from the dead-letter table.
      files: {plan.md: The plan.}
    - about: A file name that is the subject of a sentence
      index: "- note.md: queue\n- changes.md is written by the release script\n"
      note: Jobs are retried from the dead-letter table.
    - about: An anchor, a URL and a file of the project
      index: "- [Queue](note.md#retries)\n- [Guide](https://example.com/guide.md)\n- [Design](docs/design.md)\n- [Rules](CLAUDE.md)\n"
      note: Jobs are retried from the dead-letter table.
    - about: A file name in the middle of a sentence
      index: "- [Queue](note.md): what goes into changes.md\n"
      note: Jobs are retried from the dead-letter table.
