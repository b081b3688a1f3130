kind: worth-promoting
category: advice
severity: info
confidence: medium
summary: A lasting, deliberate rule that lives only in memory
message: "A standing rule that has held for {days} days, and no instruction file has it"
why: The agent sees a note only when it opens it, and may rewrite it. CLAUDE.md is always loaded, and is yours.
help: Move it there with `memlint promote NOTE`.
explanation: |
  A short feedback note counts when it gives an order, says that the user laid it down or had to repeat it, is tied to
  no occasion, and has held for `days`. No other passage may be close to it. At most `most` are suggested for a store at
  a time.
options:
  days: 30
  most: 3
examples:
  flagged:
    - about: Asked for again and again
      note: "---\nname: reversible\ntype: feedback\n---\nWrite a down step for each migration.\n\n**Why:** The user asked for it several times."
      written: 2026-09-01
  clean:
    - about: Too new to tell
      note: "---\nname: reversible\ntype: feedback\n---\nWrite a down step for each migration.\n\n**Why:** The user asked for it several times."
    - about: CLAUDE.md has it
      note: "---\nname: reversible\ntype: feedback\n---\nWrite a down step for each migration.\n\n**Why:** The user asked for it several times."
      instructions: "- Write a down step for each migration."
      written: 2026-09-01
