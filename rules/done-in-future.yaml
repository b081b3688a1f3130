kind: done-in-future
category: structure
severity: warning
confidence: medium
summary: Finished work that is dated in the future
message: "This tells of something done on {date}, but it was written by {written}"
why: Either the date is wrong, as when day and month are swapped, or a plan was saved as a fact.
help: Correct the date, or say that it is a plan.
explanation: |
  The sentence must be in the past tense, and give a whole date as the day of the deed. That day must lie more than one day after
  both today and the latest day on which the sentence can have been written. So memory that entered git late, or a `--today` in
  the past, raises no alarm. Something that was booked, agreed or moved to a later day is left alone.
examples:
  flagged:
    - {about: The date opens the sentence, note: On 2027-09-03 we replaced the kiln's elements.}
    - {about: The date ends it, note: The old glaze recipes were deleted on 3 September 2027.}
    - {about: A perfect tense, note: The recipes have been archived on 2027-09-03.}
    - {about: With its consequence, note: "We relined the kiln on 2027-09-03, so it is safe to use."}
    - {about: A short entry, note: "- Shelf labels: shipped 2027-09-03"}
    - {about: Persian, note: در ۱۲ شهریور ۱۴۰۶ المنت‌های کوره را عوض کردیم.}
    - {about: A perfect tense in Persian, note: انتقال داده‌ها در تاریخ ۱۴۰۶/۰۶/۱۲ انجام شده است.}
  clean:
    - {about: A day that has passed, note: On 2026-09-03 we replaced the kiln's elements.}
    - {about: Written on that day and checked as on an earlier one, note: On 2027-09-03 we replaced the elements., written: 2027-09-03}
    - {about: A plan, note: We agreed that the elements will be replaced on 2027-09-03.}
    - {about: A new day for something, note: We moved the open day to 2027-09-03.}
    - {about: A booking, note: We booked the hall on 2027-09-03.}
    - {about: A day on which something happens, note: The studio is closed on 2027-09-03.}
    - {about: The day of another verb, note: "We renewed the lease, which ends on 2027-09-03."}
    - {about: The day of an event, note: We printed flyers for the open day on 2027-09-03.}
    - {about: A plan in Persian, note: قرار شد المنت‌ها در ۱۲ شهریور ۱۴۰۶ عوض شود.}
    - {about: A new day in Persian, note: نمایشگاه به ۱۲ شهریور ۱۴۰۶ منتقل شد.}
