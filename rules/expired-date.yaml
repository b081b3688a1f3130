kind: expired-date
category: stale
severity: warning
confidence: medium
summary: A deadline or planned day that has passed
message:
  "": '"{words}" lay ahead when this was written ({since}, {evidence}), and passed {ago} days ago'
  saved-after: '"{words}" passed {ago} days ago, and the note still looks ahead to it (last changed {since}, {evidence})'
why: The agent still plans around a day that is over.
help: Record how it turned out, give the new date, or forget the note.
explanation: |
  A date counts when it is later than the day its sentence was written and earlier than today. It needs a word such as
  "until" or "will", unless it stands in a title, an index line or the opening of a note. With a word such as "due" or
  "expires" it counts whenever it was written. Stamps, sample values, dates in code, tables or records, and a day whose
  outcome the note gives further down, do not count. ISO, numeric, written and Jalali dates are read. A date without a
  year is the next one around the time of writing. A month or a quarter needs a word such as "by" right before it.
examples:
  flagged:
    - about: A deadline
      note: Releases are frozen until 2026-11-15.
      written: 2026-09-01
    - about: Written out, with no year
      note: The audit is due on 15 October.
      written: 2026-09-01
    - about: Jalali, in Persian digits
      note: مهلت ارسال گزارش ۱۴۰۵/۰۸/۲۴ است.
      written: 2026-09-01
    - about: Verifying the note does not move the day
      note: |
        ---
        last_verified: 2026-12-30
        ---
        The report is due on 15 November.
      written: 2026-12-30
    - about: A plan, in a note that was saved after its day
      note: The shop will open on 2026-11-15.
      written: 2026-12-30
    - about: The word for a deadline comes last
      note: Send the figures on 2026-11-15 at the latest.
      written: 2026-12-30
    - about: A deadline that was moved, in Chinese
      note: 报税的期限现已改为 2026-10-15 之前。
      written: 2026-09-01
    - about: A month between hyphens
      note: Releases are frozen until 15-Nov-2026.
      written: 2026-09-01
    - about: Saved after its day, in Persian
      note: مهلت ارسال گزارش ۲۴ آبان ۱۴۰۵ است.
      written: 2026-12-30
    - about: In a language without a pack
      note: De keuring van de gemeente is op 15 oktober 2026, en daarna gaan we met de winkel open.
      written: 2026-09-01
  clean:
    - about: A sample value
      note: The fixture has an invoice that is due on 2026-11-15.
      written: 2026-09-01
    - about: The stamp of a heading
      note: "## Billing rules (2026-09-20)\n\nPrices include tax."
      written: 2026-09-01
    - about: Its outcome follows
      note: "The drill is planned for 2026-11-15.\n\nDone on 2026-11-15, with no surprises."
      written: 2026-09-01
    - about: History
      note: The site moved to its own tile server on 2026-05-12.
      written: 2026-09-01
    - about: Still ahead
      note: Releases are frozen until 2027-03-01.
      written: 2026-09-01
    - about: In a file name
      note: The dump is `backup-2026-11-15.sql`.
      written: 2026-09-01
    - about: A period that is still running
      note: The pilot runs from 2026-10-01 until 2027-06-30.
      written: 2026-09-01
    - about: A day that was met
      note: The report was due on 15 November, and went out a day early.
      written: 2026-12-30
    - about: A verb that looks like a month
      note: Phase 2 may split the service.
      written: 2026-04-01
    - about: A day from which something will hold
      note: Invoices from 2026-11-15 onwards will carry the new number.
      written: 2026-12-30
    - about: Past days that are listed across the end of a month
      note: "Nights on the invoice: 4 (Aug 29, 30, Sep 1, 2)."
      written: 2026-09-03
    - about: How things stood before a day, in Chinese
      note: 2026-08-10 之前运费按件数计算，如今改成按重量计算。
      written: 2026-09-01
    - about: A stamp after the word in another sense
      note: "## The chart of each parcel's deadline. Built 2026-11-15\n\nIt has one bar a day."
      written: 2026-12-30
    - about: History, in Persian
      note: سایت در ۱۴۰۵/۰۲/۲۲ به سرور تازه منتقل شد.
      written: 2026-09-01
    - about: A month that only dates a cause
      note: Orders are down due to the ferry strike, September 2026.
      written: 2026-09-10
    - about: A day that had long passed when it was committed
      note: The harbour dues will apply from 2019-07-01.
      written: 2026-09-01
      committed: true
