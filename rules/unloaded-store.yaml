kind: audited
category: structure
severity: warning
summary: A store that nothing loads
message: "Nothing loads this store: {reason}"
why: What is written in it never reaches the agent.
help: Import its index from CLAUDE.md, move the notes to a store that is in use, or delete the folder.
explanation: |
  Reported by `memlint audit`, and shown by `memlint loaded`. It is the store of a subagent that no definition or plugin
  has, or a committed store that is not the auto memory and that no instruction file, skill, command or hook names.
  With `autoMemoryEnabled: false` it is also the auto memory, and the store of every subagent.
  `memlint check` leaves it out, since in CI it cannot see whose auto memory is a link to a committed store.
