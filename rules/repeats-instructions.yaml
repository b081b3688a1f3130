kind: pair
category: duplicate
severity: warning
confidence: medium
summary: A note that repeats an instruction file
message:
  "": "{where} already says this"
  copy: "Much of this note is a copy of {where}"
  point: "{where} already makes this point"
why: When the instruction changes, the note will go on saying the old thing.
help: Move whatever the note adds into the instruction file, and forget the note.
explanation: |
  A note is held against CLAUDE.md, the other instruction files that bind it, and skills. It is a warning if the note is
  largely a copy of a file that is always loaded, if such a file has the note's order in nearly the same words, or if
  the instruction has most of the note and all of its code. An order in the index counts where the index repeats more
  than that one line.

  A shared main point is otherwise only `info`. Two sentences that may conflict are never a repeat, and nor is a note
  that the instruction names.
options:
  sort: repeat
  against-instructions: 0.5
examples:
  flagged:
    - about: In other words
      note: Each database migration needs a down step, tested on a copy of the data.
      instructions: '- Write a down step for each database migration, and test it on a copy of the data.'
    - about: A skill
      note: To rotate the signing key, mint a new key pair, publish the public half, re-sign the bundles, then revoke the old key.
      files:
        .claude/skills/rotate/SKILL.md: |
          # Rotate the signing key

          1. Mint a new key pair.
          2. Publish the public half.
          3. Re-sign the bundles.
          4. Revoke the old key.
    - about: In Persian
      note: برای هر مایگریشن پایگاه داده گام برگشت بنویس و روی نسخهٔ کپی آزمایش کن.
      instructions: '- برای هر مایگریشن پایگاه داده یک گام برگشت بنویس و آن را روی نسخهٔ کپی آزمایش کن.'
    - about: The same order, with a reason of its own
      note: "Label every seed tray with its variety and sowing date.\n\n**How to apply:** Print them with `traylabel`, on waterproof stock from the shed."
      instructions: '- Label every seed tray with its variety and sowing date.'
    - about: Largely a copy
      note: &press >-
        The press warms its rollers slowly, so switch it on before sorting the morning orders. Glossy stock jams
        the second tray unless somebody fans the sheets and lowers the guide. Cyan runs out sooner than the
        other inks, and spare cartridges live behind the guillotine. Proofs travel to the front desk in a flat
        folder, with the job ticket clipped outside. Offcuts wider than a hand get bundled for the school, and
        narrower strips get recycled. Posters dry overnight on the wire rack beside the window, away from the
        radiator.
      instructions: *press
    - about: Largely a copy, in Persian
      note: &persian >-
        دستگاه چاپ غلتک‌هایش را آهسته گرم می‌کند، پس پیش از مرتب کردن سفارش‌های صبح روشنش کن. کاغذ گلاسه در سینی
        دوم گیر می‌کند، مگر برگه‌ها را باد بدهی و راهنما را پایین بیاوری. جوهر فیروزه‌ای زودتر از بقیه ته می‌کشد
        و کارتریج یدکی پشت گیوتین است. نمونه‌ها داخل پوشهٔ تخت به میز پذیرش می‌روند و برگهٔ سفارش رویش سنجاق
        می‌شود. بریده‌های پهن برای مدرسه بسته‌بندی می‌شوند و نوارهای باریک به بازیافت می‌روند. پوسترها شب روی
        قفسهٔ سیمی کنار پنجره و دور از شوفاژ خشک می‌شوند.
      instructions: *persian
    - about: Orders in the index
      index: &orders "- Label every seed tray with its variety and sowing date.\n- Keep the greenhouse vents open above twenty degrees.\n"
      instructions: *orders
    - about: Orders in the index, in Persian
      index: &lines "- روی هر سینی بذر نام رقم و تاریخ کاشت را بنویس.\n- دریچه‌های گلخانه را بالای بیست درجه باز نگه دار.\n"
      instructions: *lines
    - about: One line of the index is only a point
      index: &line "- Label every seed tray with its variety and sowing date.\n"
      instructions: *line
  clean:
    - about: Another value
      note: Keep the upload timeout at 90 seconds.
      instructions: '- Keep the upload timeout at 30 seconds.'
    - about: Called unsupported
      note: Barcodes are unsupported on the receipt printer.
      instructions: '- Use barcodes for everything that the receipt printer prints.'
    - about: The opposite
      note: Do not fix random seeds in tests.
      instructions: '- Random seeds are fixed in tests.'
    - about: Only the same subject
      note: The database migration for refunds locks the orders table.
      instructions: '- Write a down step for each database migration, and test it on a copy of the data.'
    - about: The opposite, in Persian
      note: قبل از انتشار، کامیت‌های شاخه را اسکواش کن.
      instructions: '- قبل از انتشار، کامیت‌های شاخه را اسکواش نکن.'
