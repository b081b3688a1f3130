kind: wrong-weekday
category: structure
severity: warning
confidence: medium
summary: A weekday that does not match its date
message: "{date} is {true}, and the note calls it a {named}"
why: Models are poor at calendars. One of the two is wrong, and the agent will act on either.
help: Find out which day was meant, and correct the other.
explanation: |
  The weekday must stand right before or after the date, in either calendar. A date without a year is reported only if the
  weekday fits neither the last such day before the sentence was written nor the next. A date such as 03/04/2027, which can be
  read in two ways, is left alone.
examples:
  flagged:
    - {about: Before the date, note: The next firing is on Wednesday 2027-02-04.}
    - {about: Short and in brackets, note: "The next firing is on 4 February 2027 (Wed)."}
    - {about: With small words between, note: The next firing is on Monday the 4th of February 2027.}
    - {about: Without a year, note: "The next firing is on Saturday, February 4."}
    - {about: A Jalali date, note: پخت بعدی کوره سه‌شنبه ۱۵ بهمن ۱۴۰۵ است.}
    - {about: German, note: "Der nächste Brand ist am Mittwoch, den 4. Februar 2027, und er dauert lange."}
    - {about: Japanese, note: 次の窯焚きは2027年2月4日（水）です。}
    - {about: Chinese, note: 下一次烧窑是2027年2月4日（周三）。}
  clean:
    - {about: They match, note: The next firing is on Thursday 2027-02-04.}
    - {about: They match in Persian, note: پخت بعدی کوره پنج شنبه ۱۵ بهمن ۱۴۰۵ است.}
    - {about: The last such day, note: "The first firing was on Wednesday, February 4."}
    - {about: A range of weekdays, note: "The studio is open Mon-Fri, 2027-02-04 included."}
    - {about: The weekday of something else, note: "Since 2027-02-04, Monday classes are full."}
    - {about: Each date has its own weekday, note: "Firings: Thursday 2027-02-04, Friday 2027-02-12."}
    - {about: Two readings, note: The next firing is on Friday 04/02/2027.}
