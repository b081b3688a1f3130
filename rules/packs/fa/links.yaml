# Persian. rules/cues/links.yaml says what each class means.
cues:
  points-to-files: ببین, ببینید, بخوان, بخوانید, (نگاه|مراجعه|رجوع) (کن|کنید), (نگهداری|ثبت|ذخیره) (می‌شوند|شده‌اند), قرار (دارد|دارند), آمده‌اند
