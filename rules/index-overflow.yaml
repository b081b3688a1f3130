kind: index-limit
category: index
severity: error
summary: Index entries that fall past the load limit
message:
  "": "The agent never loads {names}: the index has {lines} lines and {size} characters, past the limit of {max_lines} lines or {max_size} characters"
  middle: "The agent drops lines {first} to {last}, with {names}: the file has {size} {unit}, past the limit of {max_size}"
  file: "The agent never loads lines {first} to {last} of {name}, which are past its limit"
why: The agent gets only a part of the index, and does not open a note that it cannot see.
help: Shorten the index, or let `--fix --unsafe-fixes` move entries into a linked file. `memlint loaded` shows the cut.
explanation: |
  Claude Code drops the index's frontmatter and block comments, then keeps 200 lines and 25,000 UTF-16 units.
  New entries are added at the end, so the newest notes are the first to be lost.
  The limits are the `limits` of the settings.
  OpenClaw and Codex drop the middle instead, OpenHands the top, and Copilot has one limit for all of the user's notes.
  An index that an instruction file imports is loaded whole.
examples:
  flagged:
    - about: Three lines too many
      index: "- A fact that is kept on line {n}\n"
      repeat: 203
    - about: Few lines, but long ones
      index: "- {n} 🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂🙂\n"
      repeat: 190
  clean:
    - about: Imported by CLAUDE.md, which has no such limit
      index: "- A fact that is kept on line {n}\n"
      repeat: 203
      instructions: "@.claude/memory/MEMORY.md"
    - about: Exactly at the limit
      index: "- A fact that is kept on line {n}\n"
      repeat: 200
    - about: A Persian letter costs one unit, not two bytes
      index: "- یادداشت شمارهٔ {n} دربارهٔ شیوهٔ نوشتن گزارش‌های ماهانه و نمودارهایی که برای مدیران فروش آماده می‌شود\n"
      repeat: 190
