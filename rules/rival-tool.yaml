kind: pair
category: contradiction
severity: warning
confidence: medium
summary: Two sentences name different tools for the same job
message: "This names {own} as the {family}, where {where} names {other}"
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  The two tools must be of one family, and the words around them must name the same job. One side must be in a short
  note. The other must be in the same language, and in an instruction file that binds the note, or in another note. The
  families are data: add yours in a `tools` folder inside your rule folder.

  A conflict between two notes is a hint, unless both are short and the two sentences have the same words otherwise.
options:
  sort: tool
  against-instructions: 0.25
  against-memory: 0.3
examples:
  flagged:
    - about: Another package manager
      note: Install packages with yarn.
      instructions: '- Install packages with pnpm.'
    - about: In Persian
      note: کتابخانه‌های داشبورد را با yarn نصب کن.
      instructions: '- کتابخانه‌های داشبورد را با pnpm نصب کن.'
  clean:
    - about: Agreement
      note: Install packages with pnpm, not yarn.
      instructions: '- Install packages with pnpm.'
    - about: Another job
      note: The browser extension keeps its cache in SQLite.
      instructions: '- Orders are stored in PostgreSQL.'
