# Log-odds for each feature. tests/accuracy/fit.py writes those of old-status, one-off-rule, sweeping-claim; any others are set by hand.
old-status:
  bias: 1.79
  open-in-title: 0.33
  to-do-title: 0.08
  snapshot-title: 0.25
  open-early: 1.5
  open-statements: 0.88
  tally: 1.42
  snapshot-in-text: -1.15
  in-index: 0.58
  short-note: -0.48
  length: -0.7
  lasting-type: -3.31
  title-says-done: -0.59
sweeping-claim:
  bias: -0.19
  taste: -0.08
  verdict: -0.6
  absolute: 1.51
  said-again: 0.61
  judges-a-class: 1.51
  widened: 2.13
  widened-elsewhere: 0.39
  conditional: -0.49
  specific: -1.41
  has-reason: -1.51
  has-why: -1.08
  has-source: -1.08
  standing: -0.82
  length: -0.61
  line-of-report: -1.07
one-off-rule:
  bias: -0.66
  absolute-rule: 0.72
  widened: 2.18
  one-moment: 0.22
  circumstance: 0.33
  one-occasion: -0.58
  one-remark: -0.11
  bindings: 2.11
  mechanism: -0.74
  harm: -1.77
  safety: -1.82
  reasons: -2.35
  length: -1.17
