# English. rules/cues/links.yaml says what each class means.
cues:
  points-to-files: see, ^ (read|open|browse), (is|are|live|lives|kept|listed|filed|found|stored|recorded|collected|details) (in|under)
