# English. rules/cues/fixes.yaml says what each class means.
writes:
  only: only
  rules: Working rules
  more: More notes
  more-other: Other notes
  more-finished: Finished work
  about-finished: Finished and superseded work, moved out of the index
  about-more: Entries moved out of the index to keep it short
cues:
  about-user: user, preferences, preference, feedback, correction, corrections, about me, profile, working style, how to work
  rules-title: rule, rules, conventions, guidelines, working agreements
  decision: decision, decisions, decided, agreed
  narrowed: ( only
  see-also: see, also, related, cf, detail, details, more, for (details|more), link, links, ref, refs, note, notes, memory, memories, sibling, companion
  archive: archive, archives, archived, attic, inactive, past, previous, (completed|finished) (work|tasks)
  warning: warning, warnings, danger, dangerous, caution, careful, critical, important, destructive, unsafe
