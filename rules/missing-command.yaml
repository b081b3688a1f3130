kind: gone-reference
category: reference
severity: warning
confidence: medium
summary: A cited make target, just recipe, package script or slash command that git shows was removed
message:
  deleted: "The command {what} is gone since {source}"
  renamed: "The task {what} became {now} in {source}"
  status: "The task {what} became {now} in {source}; does the rest still hold?"
why: The agent runs a command that fails.
help: Give the command that does the job today, or forget the note.
explanation: |
  Covers `make`, `just`, `npm run`, `pnpm`, `yarn` and `bun run`, written as code. The root's Makefile, justfile or
  package.json must once have defined the task, and none in the repository may define it today. Nothing is ever run. A
  slash command must once have been in `.claude/commands` or `.claude/skills`, and have been deleted, not moved. As for
  missing-file, the sentence must rely on the command today.
options:
  commands: true
examples:
  flagged:
    - about: A make target
      note: Run `make reindex` after an import.
      before: {Makefile: "test:\n\tpytest\nreindex:\n\t./reindex.sh\n"}
      files: {Makefile: "test:\n\tpytest\n"}
    - about: A renamed package script
      note: Check the types with `npm run tsc-all`.
      before: {package.json: "{\n \"scripts\": {\n  \"tsc-all\": \"tsc -b\"\n }\n}\n"}
      files: {package.json: "{\n \"scripts\": {\n  \"typecheck\": \"tsc -b\"\n }\n}\n"}
    - about: A renamed script in open work
      note: "- [ ] Get `npm run tsc-all` to pass"
      before: {package.json: "{\n \"scripts\": {\n  \"tsc-all\": \"tsc -b\"\n }\n}\n"}
      files: {package.json: "{\n \"scripts\": {\n  \"typecheck\": \"tsc -b\"\n }\n}\n"}
  clean:
    - about: It moved to a subproject
      note: Run `make reindex` after an import.
      before: {Makefile: "test:\n\tpytest\nreindex:\n\t./reindex.sh\n"}
      files: {Makefile: "test:\n\tpytest\n", search/Makefile: "reindex:\n\t./reindex.sh\n"}
    - about: The everyday verb
      note: Small commits make review easier.
      before: {Makefile: "review:\n\t./review.sh\n"}
