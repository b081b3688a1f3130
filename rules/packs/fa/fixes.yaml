# Persian. rules/cues/fixes.yaml says what each class means.
writes:
  only: فقط
  rules: قواعد کار
  more: یادداشت‌های دیگر
  more-facts: نکته‌های دیگر
  more-reference: منابع دیگر
  more-project: بیشتر دربارهٔ پروژه
  more-other: سایر یادداشت‌ها
  more-finished: کارهای تمام‌شده
  about-finished: کارهای تمام‌شده یا منسوخ که از فهرست بیرون آمده‌اند
  about-more: مدخل‌هایی که برای کوتاه ماندن فهرست جابه‌جا شده‌اند
cues:
  about-user: کاربر, ترجیحات, ترجیح‌ها, بازخورد, بازخوردها, سلیقه, دربارهٔ من, شیوهٔ کار
  rules-title: قواعد, قوانین, قراردادها, دستورالعمل
  narrowed: ( فقط
  see-also: ببین, ببینید, مرتبط, همچنین, نیز, جزئیات, بیشتر, نک, یادداشت, یادداشت‌های, (نگاه|رجوع|مراجعه) (کن|کنید|شود)
  copy: کپی, رونوشت
