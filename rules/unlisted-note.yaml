kind: unlisted-note
category: structure
severity: warning
summary: A note that the index does not lead to
message: "No link from the index reaches {name}"
why: The agent finds its notes through the index, so it is unlikely to read this one.
help: List it in the index (`--fix` does), or forget it.
explanation: |
  Links are followed through sub-indexes and other notes. Dated logs, a README and an `archive` folder need no line,
  nor does a note that an instruction, a command, a subagent or a sibling index names. A glob lists the notes that it
  matches when it is an entry, and not when a sentence merely speaks of them. All of a store's unlisted notes are shown
  as one finding. Untyped files in a subfolder that the index never enters are `info`.
examples:
  flagged:
    - about: Never listed
      index: "- [Queue](note.md)\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
    - about: A glob in a sentence
      index: "The backup job skips `oth*.md` on weekends.\n\n- [Queue](note.md)\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
    - about: A glob in an order
      index: "- [Queue](note.md)\n- Do not rename `oth*.md`\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
  clean:
    - about: Globs as entries
      index: "- Queues: `no*.md`\n- `oth*.md` (never edited by hand)\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
    - about: A sentence that says where notes are
      index: "- [Queue](note.md)\n\nThe billing notes are kept in `oth*.md`, one a year.\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
    - about: The same in Persian
      index: "- [صف](note.md)\n\nبرای یادداشت‌های مالی `oth*.md` را ببینید.\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
    - about: Named by a slash command
      index: "- [Queue](note.md)\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
      files: {.claude/commands/bill.md: Read .claude/memory/other.md first.}
    - about: Reached through a sub-index
      index: "- [More](note.md)\n"
      note: "- [Invoices](other.md)"
      other: Invoices are numbered by year.
    - about: A table row and a wikilink
      index: "| File | About |\n|---|---|\n| `note.md` | queue |\n\n- [[other]]\n"
      note: Jobs are retried from the dead-letter table.
      other: Invoices are numbered by year.
