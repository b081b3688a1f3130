# Dates and relative times.
date-filler: A small word between the parts of a date.
part-of-month: Stands before a month and makes it a date, as "end of" does.
season: A word among the `months` that takes no day, such as a quarter or a holiday.
daypart: A time of day, after the name of a day.
yesterday: The day before the writing.
today: The day of writing.
tomorrow: The day after the writing.
in-two-days: The second day after the writing.
this-week: A time within a week of the writing.
next-week: A time within two weeks of the writing.
this-month: A time within a month of the writing.
next-month: A time within two months of the writing.
this-quarter: A time within three months of the writing.
next-quarter: A time within six months of the writing.
lasting-for: A number of days, weeks or months for which something will hold.
counted: A number of days, weeks or months after which something will happen.
not-relative: A phrase with a relative time in it that means no particular day. It must start no later than that time.
month: The name of a month, which `months` supplies, or a date that only the pack's `dates` can read.
