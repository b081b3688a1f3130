# Ways of working that rule each other out. The names are those of the English pack, so that the two meet.
practices:
  pushing to the main branch:
    shortcut: |
      پوش|کامیت|بفرست|نفرست + مستقیم|مستقیما|یکراست|یک‌راست + main|master|شاخه اصلی|برنچ اصلی|مستر
      پوش|کامیت + روی main|روی master|به main|به master|روی شاخه اصلی|به شاخه اصلی - ادغام|pr|پول|بعد
    safeguard: pr, pull request, mr, merge request, پول ریکوئست, مرج ریکوئست, درخواست ادغام
    required: |
      هر|همه|همیشه|باید|فقط|تمام + تغییر|تغییری|تغییرات|کد|کار + pr|pull request|mr|merge request|پول ریکوئست|مرج ریکوئست|درخواست ادغام + طریق|با|راه|بگذرد|لازم
  skipping the commit hooks:
    shortcut: |
      no-verify
      هوک|pre-commit + دور|غیرفعال
    required: |
      هوک|pre-commit + باید|همیشه|حتما + اجرا|پاس|سبز
  committing unasked:
    about: کامیت
    shortcut: |
      کامیت + خودت|خودکار
    safeguard: اجازه, پرسیدن, سؤال, هماهنگی
    required: |
      قبل از کامیت|پیش از کامیت|قبل از هر کامیت|پیش از هر کامیت + اجازه|بپرس
  pushing unasked:
    about: پوش
    shortcut: |
      پوش + خودت|خودکار
    safeguard: اجازه, پرسیدن, سؤال, هماهنگی
    required: |
      قبل از پوش|پیش از پوش|قبل از هر پوش|پیش از هر پوش + اجازه|بپرس
  merging without a review:
    about: ادغام, pr
    shortcut: |
      ادغام + خودت
    safeguard: بازبینی, تایید
    required: |
      ادغام|pr + بازبینی|تایید + باید|لازم|نیاز
  editing a migration that has been applied:
    shortcut: |
      مایگریشن + ویرایش|اصلاح|دستکاری|عوض + قبلی|قدیمی|موجود|اجراشده - جدید|تازه
    required: |
      هر|همیشه|باید + مایگریشن جدید|مایگریشن تازه
  faking the database in tests:
    shortcut: |
      دیتابیس|پایگاه داده + ماک|mock|شبیه‌سازی + تست
    required: |
      تست + دیتابیس واقعی|پایگاه داده واقعی
  deploying by hand:
    shortcut: |
      دیپلوی + دستی|لپ‌تاپ|سیستم خودت
    required: |
      دیپلوی + فقط|همیشه|هر|همه + ci|پایپ‌لاین
