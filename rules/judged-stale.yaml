kind: judged
category: stale
severity: warning
confidence: medium
summary: The judge finds that time or later work has overtaken a note
message: "{reason}"
why: The agent takes it for the state of things today.
help: A language model found this. Read the quotation, then mend or forget the note.
explanation: |
  A verdict from `--judge` or `--read-answers`, or from the team's `.memlint-verdicts.json`. The model's quotations are in
  the files, and every run reports it until their words change. `memlint apply` and `memlint review` make the
  model's cure, if it gave one.
