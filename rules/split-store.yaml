kind: stray-store
category: structure
severity: warning
summary: One subagent's memory, split over several folders
message: "The subagent {name} has this store, and also {others}"
why: A subagent's store lies in the folder where it starts, so it never sees what it learned in another.
help: Move the notes and their index lines into the store at the project's root, and start sessions there.
explanation: |
  A subfolder with a `.claude/agents` of its own, a submodule, and a store that is a link to the other are left alone.
  A store in a subfolder is seen if git tracks it, or if memlint runs in that folder.
options:
  fault: split
examples:
  flagged:
    - about: Started once in a subfolder
      note: Celadon takes cone ten.
      before: {README.md: Studio}
      files:
        .claude/agents/tester.md: Runs the tests.
        .claude/agent-memory/tester/MEMORY.md: "- The suite takes a minute\n"
        shop/.claude/agent-memory/tester/MEMORY.md: "- The cart tests need a browser\n"
    - about: Two subfolders, and none at the root
      note: Celadon takes cone ten.
      before: {README.md: Studio}
      files:
        api/.claude/agent-memory/tester/MEMORY.md: "- The suite takes a minute\n"
        shop/.claude/agent-memory/tester/MEMORY.md: "- The cart tests need a browser\n"
  clean:
    - about: A subproject with a subagent of its own
      note: Celadon takes cone ten.
      before: {README.md: Studio}
      files:
        .claude/agent-memory/tester/MEMORY.md: "- The suite takes a minute\n"
        shop/.claude/agents/tester.md: Runs the shop's tests.
        shop/.claude/agent-memory/tester/MEMORY.md: "- The cart tests need a browser\n"
    - about: Two subagents
      note: Celadon takes cone ten.
      before: {README.md: Studio}
      files:
        .claude/agent-memory/tester/MEMORY.md: "- The suite takes a minute\n"
        shop/.claude/agent-memory/painter/MEMORY.md: "- Buttons are green\n"
