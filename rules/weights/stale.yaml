# Log-odds for each feature. tests/accuracy/fit.py writes those of old-status, one-off-rule, sweeping-claim; any others are set by hand.
old-status:
  bias: 1.79
  open-in-title: 0.29
  to-do-title: 0.14
  snapshot-title: 0.28
  open-early: 1.52
  open-statements: 0.9
  tally: 1.46
  snapshot-in-text: -1.12
  in-index: 0.57
  short-note: -0.47
  length: -0.74
  lasting-type: -3.24
  title-says-done: -0.93
sweeping-claim:
  bias: -0.82
  taste: 0.59
  verdict: -0.12
  absolute: 1.79
  said-again: 0.71
  judges-a-class: 1.41
  widened: 1.01
  widened-elsewhere: 0.68
  conditional: -0.43
  specific: -1.48
  has-reason: -1.6
  has-why: -1.16
  has-source: -1.1
  standing: -0.58
  length: -0.64
  line-of-report: -1.65
one-off-rule:
  bias: -0.83
  absolute-rule: 0.82
  widened: 2.18
  one-moment: 0.27
  circumstance: 0.26
  one-occasion: -0.51
  one-remark: -0.09
  bindings: 2.19
  mechanism: -0.72
  harm: -1.73
  safety: -1.83
  reasons: -2.3
  length: -1.15
