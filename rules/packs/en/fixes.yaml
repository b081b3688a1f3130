# English. rules/cues/fixes.yaml says what each class means.
writes:
  only: only
  rules: Working rules
  more: More notes
  more-facts: More facts
  more-reference: More references
  more-project: More on the project
  more-other: Other notes
  more-feedback: More feedback from the user
  more-user: More about the user
  more-indexes: More lists of notes
cues:
  about-user: user, preferences, preference, feedback, corrections, about me, profile, working style, how to work
  rules-title: rules, conventions, guidelines, working agreements
  narrowed: ( only
