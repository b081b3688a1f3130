# English. rules/cues/references.yaml says what each class means.
cues:
  source-of: from
  gone: |
    removed, deleted, dropped, retired, deprecated, replaced, renamed, moved, gone, no longer, (does not|doesn't|do not) exist
    superseded, obsolete, formerly, previously, used to, old, legacy, abandoned, migrated, replaces
    removal, deletion, retiring, retire, deprecate, (^|:) (remove|delete|drop|removing|deleting), (will|should) (remove|delete|drop)
  removed: |
    (was|were|has been|have been|got) (completely|fully|entirely|since|) (removed|deleted|retired|dropped|replaced|renamed)
    (is|are) (gone|removed|retired), no longer (exists|exist), (is|are) no longer used
  removes: ^ (removed|deleted|dropped|retired), we (removed|deleted|dropped|retired), replaces the old, replaced the old
  other-project: |
    (another|other|separate|different|sibling|their|template|parent) (repo|repos|repository|project|projects|branch|checkout), upstream
    (repo|repository) (is|at|called|named), on (the|a) (server|host|vm|branch), on branch, fork, downstream
    (live|lives|belong|belongs|kept|maintained) in (the|a|our|their) … (repo|repository)
  generated: generated, generates, auto-generated, build output, gitignored, git-ignored, untracked, (will|would|to) (create|add), planned, proposed
  using: use, uses, using, with, via, run, runs, is, prefer, through
