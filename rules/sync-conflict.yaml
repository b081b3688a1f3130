kind: sync-conflict
category: structure
severity: warning
summary: A copy of a note that a sync conflict left behind
message:
  differs: This is a sync conflict's copy of another note, and the two differ
  same: This is a sync conflict's copy of another note, with the same text
  alone: This is a sync conflict's copy of a note that is not here
why: What was written on one machine is only in the copy, and the agent may read either.
help: Move what is worth keeping into the original, and delete the copy.
explanation: |
  Knows the names that Syncthing, Dropbox, Nextcloud, ownCloud, Seafile, pCloud, Synology Drive and `git mergetool` give.
  A name such as `notes (1).md`, `notes 2.md` or `notes-DESKTOP-4F7K2QA.md` counts only beside `notes.md`.
  No fix lists such a copy in the index.
examples:
  flagged:
    - about: Syncthing's copy
      note: Tides are read from the harbour feed.
      files:
        .claude/memory/note.sync-conflict-20261103-071244-P3XM9RA.md: Tides are read from the buoy.
    - about: Dropbox's copy
      note: Tides are read from the harbour feed.
      files:
        .claude/memory/note (Ida's conflicted copy 2026-11-03).md: Tides are read from the buoy.
  clean:
    - about: A note about conflicts, and a numbered note with no original
      note: Tides are read from the harbour feed.
      files:
        .claude/memory/merge-conflict-habits.md: Rebase before a review.
        .claude/memory/phase 2.md: The second phase adds buoys.
