kind: stray-store
category: structure
severity: warning
summary: A store that nothing loads
message:
  "": "Nothing loads this store: {reason}"
  here: "Nothing loads this store on this machine: {reason}"
why: What is written in it never reaches the agent.
help: Import its index from CLAUDE.md, move the notes to a store that is in use, or delete the folder.
explanation: |
  It is the store of a subagent that no definition or plugin has, or a committed store that is not the auto memory and that no
  instruction file, skill, command or hook names. With `autoMemoryEnabled: false` or `CLAUDE_CODE_DISABLE_AUTO_MEMORY` it is also
  the auto memory, and the store of every subagent.
  `memlint audit` warns of it. For `memlint check` it is a hint, since in CI or in a teammate's clone it cannot see whose auto
  memory is a link to a committed store, or who has defined a subagent for themselves.
options:
  fault: unloaded
examples:
  flagged:
    - about: Nothing leads to a committed store
      note: Celadon takes cone ten.
      files: {.claude-memory/MEMORY.md: "- The kiln is electric\n"}
  clean:
    - about: CLAUDE.md imports its index
      note: Celadon takes cone ten.
      instructions: "@.claude-memory/MEMORY.md"
      files: {.claude-memory/MEMORY.md: "- The kiln is electric\n"}
