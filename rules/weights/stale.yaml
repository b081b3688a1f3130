# Log-odds for each feature. tests/accuracy/fit.py writes those of old-status, one-off-rule, sweeping-claim; any others are set by hand.
old-status:
  bias: 1.88
  open-in-title: 0.46
  to-do-title: -0.01
  snapshot-title: 0.1
  open-early: 1.46
  open-statements: 0.84
  tally: 1.24
  snapshot-in-text: -1.43
  in-index: 0.6
  short-note: -0.55
  length: -0.69
  lasting-type: -3.13
  title-says-done: -0.51
sweeping-claim:
  bias: -0.18
  taste: -0.1
  verdict: -0.59
  absolute: 1.5
  said-again: 0.57
  judges-a-class: 1.51
  widened: 2.09
  widened-elsewhere: 0.41
  conditional: -0.49
  specific: -1.41
  has-reason: -1.5
  has-why: -1.08
  has-source: -1.07
  standing: -0.82
  length: -0.6
  line-of-report: -1.08
one-off-rule:
  bias: -1.07
  absolute-rule: 0.9
  widened: 2.1
  one-moment: 0.18
  circumstance: 0.37
  one-occasion: -0.43
  one-remark: -0.09
  bindings: 2.18
  mechanism: -0.64
  harm: -1.67
  safety: -1.79
  reasons: -2.18
  length: -1.12
