kind: dangling-wikilink
category: structure
severity: info
summary: A wikilink that names no note
message:
  "": "[[{target}]] names no note"
  prefixed: "This link names {target}, which does not exist"
why: It may be a placeholder, or the note may have been renamed or lost.
help: Write the note, correct the name, or leave it as a placeholder.
explanation: |
  A wikilink may give a note's `name` or its file name, in any case, with `-` for `_`, and without the type prefix.
  Serena's `mem:NAME` is checked in the same way.
examples:
  flagged:
    - about: No such note
      note: Refunds follow [[billing]].
  clean:
    - about: By name, by file, and in code
      note: See [[job-queue]] and [[other]]. Match digits with `[[:digit:]]`.
      other: "---\nname: job-queue\n---\nJobs are retried from the dead-letter table."
