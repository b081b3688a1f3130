# Persian. rules/cues/claims.yaml says what each class means.
synonyms: |
  commit کامیت, push پوش, merge مرج ادغام, branch برنچ شاخه, test تست آزمون, deploy دیپلوی استقرار, log لاگ, cache کش
  package پکیج بسته, database دیتابیس, migration مایگریشن, server سرور, build بیلد, release ریلیز, review ریویو بازبینی
  port پورت, backup بکاپ پشتیبان, token توکن, image ایمیج, production پروداکشن, staging استیجینگ, comment کامنت
  حداکثر سقف بیشینه, حذف پاک, پوشه فولدر دایرکتوری, پیام پیغام, عدد رقم اعداد ارقام, نام اسم, خطا ارور, نویس نوشته نوشتن
  فرست ارسال فرستاده فرستادن, ذخیره نگهداری, تصویر عکس تصاویر, قلم فونت, شمسی جلالی خورشیدی, تایید تأیید اجازه, ساز ساخته ساختن ایجاد
alternatives:
  scope: debug دیباگ, release ریلیز, staging استیجینگ, production prod پروداکشن, dev, ci, ویندوز, لینوکس, ios, اندروید, دسکتاپ
  side: چپ, راست
  colour: آبی, سبز, قرمز, نارنجی, زرد, بنفش, خاکستری
  edge: بالا بالای, پایین
  order: صعودی, نزولی
  calendar: شمسی جلالی, میلادی
  currency: ریال, تومان, دلار, یورو
  language: انگلیسی لاتین, فارسی, عربی
  theme: روشن, تیره
  switch: فعال, غیرفعال
  need: اجباری الزامی, اختیاری
  tone: رسمی, خودمانی محاوره‌ای غیررسمی
  direction: افقی, عمودی
  indentation: تب tab, اسپیس space
  end: کلاینت, سرور
cues:
  light-verb: اجرا, انجام, اضافه, قرار, بنویس, ننویس, نوشته, بساز, نساز, بکش, نکش, ببر, نبر, سراغ, کار
  # These deny what follows them; the negated verb denies what comes before it.
  contrast: به‌جای, نه, بدون, عوض
  denies-clause: نباید
  banning-lead: ^ (هرگز|ممنوع|نبایدها|ممنوعیت‌ها), کارهای ممنوع
  counter: تا, عدد
  label: مرحله, فاز, شماره, بند, فصل, گام, قدم, اسپرینت, تیکت
  before: قبل از, پیش از
  after: بعد از, پس از
  # Alone it has other senses; after "first" it means "then".
  next: بعد
  first: اول, ابتدا, نخست
  then: |
    سپس, بعدش, →, و بعد
  exception: |
    استثنا, استثنای, استثناست, مستثنا, مستثنی, مستثناست, به‌جز, جز, بقیه, برخلاف, بر خلاف, (اشکالی|ایرادی|مانعی|اشکال|ایراد) (ندارد|نداره)
    مجاز است, مجازه, سر جایش, سر جاش, همچنان, شامل, جداست, لازم نیست, مخزن (جدا|دیگر|دیگری)
  changed: (منتقل|جایگزین|عوض) (شد|شده|کردیم), مهاجرت (کرد|کردیم|کرده), تغییر (کرد|کرده|دادیم)
  needing: لازم, نیاز, نیازی
  only: فقط, تنها, صرفا
  limit: حداکثر, سقف, بیشینه, نهایتا
  floor: حداقل, دست‌کم, کف
  approximate: حدود, حدودا, تقریبا, معمولا
