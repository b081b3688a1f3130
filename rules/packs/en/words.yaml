# English. docs/languages.md explains each key.
markers: >-
  the and of to with for not are when use from that this be it should must never always only after before has have
  user which don't into by or at on is each every but than then if can does were
abbreviations: e.g, i.e, vs, etc, cf, approx, incl, mr, mrs, ms, dr, fig, eq, resp, esp, jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
as-of: as of
labels:
  why: why, reason, rationale, because, why it matters, why this matters, origin, background, context, incident, source
  how: how to apply, how, apply, how to use, when to apply, in practice
  claim: rule, fact, decision, what, status, note, summary, lesson, preference

stop-words: >-
  a about above across after again against all along already also always am among an and another any anything are aren't
  around as at be because been before being below between both but by can can't cannot could did didn't do does doesn't
  doing don't done during e.g each either else etc even ever every everything for from get gets given go goes going got had
  has have having he her here him his how i i.e if in inside instead into is isn't it it's its itself just let like may me
  might more most much must my need needs neither never no none nor not nothing now of off on once one only onto or other
  otherwise our out over own per please rather same see shall she should shouldn't since so some something still such than
  that that's the their them themselves then there these they this those though through to too under unless until up upon us
  use used uses using very via vs want wants was wasn't way we well were what whatever when whenever where whether which while
  who whom whose why will with within without won't would yet you your yourself apply md feedback

not-numbers: o nought ones tens hundreds thousands millions billions twos threes fours fives sixes sevens eights nines zeros
units:
  ms: ms millisecond milliseconds
  second: s sec secs second seconds
  minute: min mins minute minutes
  hour: h hr hrs hour hours
  day: d day days
  week: week weeks
  month: month months
  year: year years
  percent: "% percent"
  character: char chars character characters columns cols
  kb: kb kib
  mb: mb mib
  gb: gb gib
  px: px pixel pixels
months:
  1: january jan
  2: february feb
  3: march mar q1
  4: april apr easter
  5: may
  6: june jun q2
  7: july jul
  8: august aug
  9: september sep sept q3
  10: october oct
  11: november nov thanksgiving
  12: december dec q4 christmas
weekdays:
  0: monday mondays
  1: tuesday tuesdays
  2: wednesday wednesdays
  3: thursday thursdays
  4: friday fridays
  5: saturday saturdays
  6: sunday sundays

shapes:
  participle: '[a-z]{2,}[a-df-z]ed'
macros:
  weekday: monday|tuesday|wednesday|thursday|friday|saturday|sunday
  weekdays: mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays
  daypart: morning|afternoon|evening|night
  some: a few|a couple of|several|few|#
