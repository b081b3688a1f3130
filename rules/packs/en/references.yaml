# English. rules/cues/references.yaml says what each class means.
cues:
  gone: |
    removed, deleted, dropped, retired, deprecated, replaced, renamed, moved, gone, no longer, (does not|doesn't|do not) exist
    superseded, obsolete, formerly, previously, used to, old, legacy, abandoned, migrated, replaces, replace, converted to, split into, evolved from
    removal, deletion, retiring, retire, deprecate, (^|:) (remove|delete|drop|removing|deleting), (will|should) (remove|delete|drop)
  other-project: |
    (another|other|separate|different|sibling|their|template|parent) (repo|repos|repository|project|projects|branch|checkout), upstream
    (repo|repository) (is|at|called|named), on (the|a) (server|host|vm|branch), on branch, fork, downstream
    (live|lives|belong|belongs|kept|maintained) in (the|a|our|their) … (repo|repository)
  generated: generated, generates, auto-generated, build output, gitignored, git-ignored, untracked, (will|would|to) (create|add), planned, proposed
