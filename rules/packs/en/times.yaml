# English. rules/cues/times.yaml says what each class means.
cues:
  date-filler: of, the
  part-of-month: over, after, end, mid, early, late, start, beginning, week, middle
  season: q1, q2, q3, q4, easter, thanksgiving, christmas
  daypart: <daypart>, noon
  yesterday: yesterday
  today: today, tonight, this (morning|afternoon|evening), end of (the|) day, eod
  tomorrow: tomorrow
  in-two-days: (the|) day after tomorrow
  this-week: |
    this (week|weekend), (this|this coming|the coming) <weekday>, end of (the|) week, after the weekend, over the weekend
    (ships|launches|goes live|starts|begins|ends|lands|is due|arrives|returns) (on|) <weekday>, (by|until|till) <weekday>, in (a few|a couple of) days, (next|coming) (few|couple of) days, rest of the week
  next-week: next (week|weekend), next <weekday>, in (a few|a couple of) weeks, the coming week, <weekday> after
  this-month: this (month|sprint|iteration), end of (the|this) (month|sprint), (next|coming) (few|couple of) weeks
  next-month: next (month|sprint|iteration)
  this-quarter: this quarter, end of (the|this) quarter
  next-quarter: next quarter
  lasting-for: "(for|over|in|within) the (next|coming|remaining) # (day|days|week|weeks|month|months), for another # (days|weeks|months)"
  counted: in (#|a|one) (day|days|week|weeks|month|months), (#|a|one) (day|days|week|weeks|month|months) from now
  not-relative: |
    the next (week|month|sprint|iteration|quarter|weekend), as of today, (every|each) <weekday>, today (view|tab|button|filter|page)

unless:
  month: may (be|not|have|need|also|still|well|never|or|want|take|fail|break|change|come|get|become|cause|require|use)
