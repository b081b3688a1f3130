# Persian. rules/cues/fixes.yaml says what each class means.
writes:
  only: فقط
  rules: قواعد کار
  more: یادداشت‌های دیگر
  more-facts: نکته‌های دیگر
  more-reference: منابع دیگر
  more-project: بیشتر دربارهٔ پروژه
  more-other: سایر یادداشت‌ها
  more-feedback: بازخوردهای دیگر کاربر
  more-user: بیشتر دربارهٔ کاربر
  more-indexes: فهرست‌های دیگر
cues:
  about-user: کاربر, ترجیحات, ترجیح‌ها, بازخورد, بازخوردها, سلیقه, دربارهٔ من, شیوهٔ کار
  rules-title: قواعد, قوانین, قراردادها, دستورالعمل
  narrowed: ( فقط
