# English. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: |
    rest, remainder, remaining, (everything|all) (else|above|below)
    (existing|previous|other|original|earlier|prior|further|following) (content|contents|text|section|sections|entries|lines|rules|notes|items|parts|instructions|memories)
  left-out: |
    unchanged, untouched, unmodified, no (change|changes), (stay|stays|remain|remains|is|are) (the same|as is)
    as (before|above|previously|is), as (it|they) (was|were|is|are), omitted, truncated, elided, snipped
    (kept|preserved|retained) $, (goes|go|continues|continue) here, for brevity
  before-day: on, the, as of
  perfect: (has|have) (now|already|) been, (we|i) have, we've, i've
  arranging: |
    for (the|a|an|our|their|his|her|its)
    booked, reserved, agreed, settled, planned, scheduled, rescheduled, postponed, deferred, delayed, pushed back, set, chose
    picked, promised, proposed, announced, confirmed, expected, invited, said, told, asked, wanted, decided, expired, expiring
    starting, ending

short-weekdays:
  0: mon
  1: tue tues
  2: wed
  3: thu thur thurs
  4: fri
  5: sat
  6: sun
