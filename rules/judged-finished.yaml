kind: judged
category: advice
severity: info
confidence: medium
summary: The judge finds entries of the index that are finished
message: "The index has {entries} with nothing left to act on; archiving saves about {tokens} a session"
why: The index is loaded in every session, and finished work takes the room and the attention of what still matters.
help: Move them to the archive with `memlint apply FINGERPRINT` or `memlint review`. No word is lost.
explanation: |
  A verdict from `--judge` or `--read-answers`. All such entries of one index are one finding, and an entry leaves it
  when its words change. The tokens are estimated as in `memlint loaded`. The team's file does not carry this verdict.
