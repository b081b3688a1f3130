kind: gutted-note
category: safety
severity: warning
confidence: medium
summary: A note that a rewrite cut down to a stub
message: This note lost about {words} words that are now in no other note, and only a stub is left
why: An agent that tidies its memory can overwrite a note by mistake, and the index still promises all that it held.
help: Bring the old text back from git or from a backup, or forget the note.
explanation: |
  Compares a note with its history in git, and with what memlint saw of it before. Text that moved to another note is not
  lost. A stub that points somewhere else, or says that the matter is closed, was meant.
options:
  lost-words: 50
  left-words: 15
examples:
  flagged:
    - about: A procedure that became a placeholder
      note: &procedure |
        To rotate the buoy certificates, first drain the relay and wait for the queue to empty. Ask the harbour office for the
        new bundle and check its fingerprint by phone. Flash the outer buoys at slack water, since they lose the link in a
        current. Restart the relay last, then compare one hour of readings with the tide gauge on the pier.
      committed: true
      files:
        .claude/memory/note.md: (rest of the content unchanged)
  clean:
    - about: A procedure that moved to the manual
      note: *procedure
      committed: true
      files:
        .claude/memory/note.md: The steps are in `docs/certificates.md`.
    - about: A procedure that moved to another note
      note: *procedure
      committed: true
      files:
        .claude/memory/note.md: Certificates rotate yearly.
        .claude/memory/rotation.md: *procedure
