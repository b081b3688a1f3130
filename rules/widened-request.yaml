kind: audited
category: overgeneral
severity: warning
confidence: medium
summary: A standing rule that the user asked for only once
message: The user asked for this for one case or a short while, but the note makes it a standing rule
why: The agent obeys in every session what was meant for one.
help: Put the user's limit into the note, or forget it if the case is over.
explanation: |
  Reported by the Claude Code hook and by `memlint audit`, which read the prompt of the turn that wrote the note from the
  client's transcript. A limit ("just this once", "until the audit ends") or a sign of one occasion ("the mirror is down",
  "this chart") must belong to the request that the note restates, and the note must have no limit of its own. A prompt that
  lays the rule down for good ("from now on", "remember") gives no finding, and silences the other `overgeneral` rules on that
  note. Prompts are never stored, published or sent to a judge.
