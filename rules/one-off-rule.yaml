kind: one-off-rule
category: overgeneral
severity: warning
confidence: medium
summary: A short, permanent rule whose own reason is one occasion
message: 'A rule with no end, but its reason is one occasion ("{words}")'
why: The occasion is over, and the agent still obeys in every session.
help: Narrow the rule to the case it was made for, give it an `expires` day, or forget it.
explanation: |
  The word "always" or "never" is no fault, and a description, a bug report or a story is no rule. A short rule's own
  reason must show that it held only once. A passing moment or circumstance, a coming day, an outburst and the agent's
  guess each count 1. One event or piece of work and a casual remark each count a half. A mild rule loses a half, and
  damage that was done loses 1. The sum must reach `threshold`.

  A rule with its own bounds is passed over. So is one whose reason tells how things work, what the user prefers, that
  they laid it down for good, or of a matter of safety.
options:
  threshold: 1
examples:
  flagged:
    - about: A passing circumstance
      note: |
        Never use the iOS simulator.

        **Why:** Xcode was mid-update and the simulator runtime had not finished downloading.
    - about: The reason opens with "when" or "while"
      note: |
        Never call the staging API.

        **Why:** While we debugged the import, staging was being reseeded.
    - about: One task
      note: |
        Never upgrade the compiler.

        **Why:** We were two days from the 0.3 release and the user did not want surprises.
    - about: Rule and reason on one index line
      index: '- Never render the previews, for any page — the user was on hotel wifi that evening'
    - about: In Persian
      note: |
        هیچ‌وقت تست‌های مرورگر را اجرا نکن.

        **چرا:** آن روز باتری لپ‌تاپ کاربر کم بود و در قطار بود.
    - about: One piece of work
      note: |
        Never use headings, in any text.

        **Why:** Oona wanted none in the letter to the bank.
    - about: A rule that is worded as a fact
      note: |
        ---
        name: note
        type: feedback
        ---
        Replies are always a single line, on any subject.

        **Why:** The user was boarding a flight that evening.
    - about: In colloquial Persian
      note: |
        همیشه واسه همه‌ی ویدیوها زیرنویس رو خاموش کن.

        **چرا:** سر دمو یکی داشت از صفحه عکس می‌گرفت.
    - about: An outburst
      note: "Never add a code comment.\n\n**Why:** Piet snapped at me over the invoice patch."
    - about: The agent's guess
      note: "Always answer in one sentence.\n\n**Why:** Mina cut my last reply short, so she presumably dislikes detail."
    - about: One coming event
      note: "Never touch the stylesheet.\n\n**Why:** The board presentation is next week."
    - about: An outburst, in Persian
      note: "هیچ‌وقت کامنت ننویس.\n\n**چرا:** کاربر سر فایل فاکتور عصبانی شد."
    - about: The agent's guess, in Persian
      note: "همیشه در یک جمله جواب بده.\n\n**چرا:** حدس می‌زنم کاربر توضیح بلند نخواهد."
    - about: One coming event, in Persian
      note: "هیچ‌وقت به قالب سایت دست نزن.\n\n**چرا:** فردا دمو داریم."
  clean:
    - about: A mechanism that holds next time
      note: |
        Never run two migrations in parallel.

        **Why:** They take locks in different orders, and deadlock.
    - about: The agent's own mistake
      note: |
        Always look at the open diff first.

        **Why:** During the rewrite I overwrote the changes of the user.
    - about: A standing order
      note: |
        Never deploy on a holiday.

        **Why:** It has been company policy since the outage.
    - about: Where it came up is not why
      note: |
        Never log request bodies.

        **Why:** It came up while we tidied the module.
    - about: A plan, not a rule
      note: شعبهٔ تازه ۲۰ بهمن ۱۴۰۵ باز خواهد شد و فرم نوبت باید تا آن روز آماده باشد.
    - about: A bug report
      note: |
        ---
        name: note
        type: project
        ---
        The preview never refreshes, and the title always shows the old name.

        **Why:** That morning we saw that the watcher was holding an old path.
    - about: The record of a fix
      note: |
        ---
        name: note
        type: project
        ---
        Fixed the menu so that it does not cover any button.

        **Why:** It was being clipped during the demo.
    - about: A plain request
      note: |
        Never add a sign-off line, in any repository.

        **Why:** The user asked me to remove it.
    - about: A bug, in a note of the wrong type
      note: |
        ---
        type: feedback
        ---
        The export always drops the last row.

        **Why:** On Monday afternoon the writer was closing early.
    - about: Anger at damage that would happen again
      note: "Always count the rows before a delete.\n\n**Why:** Piet was furious when a delete wiped the price list, and the shop keeps no spare copy of it."
    - about: A lasting taste beside the day it came up
      note: "Always split a review by severity.\n\n**Why:** It came up yesterday. Mina prefers that."
    - about: A time that comes round every week
      note: "Never ship on Fridays.\n\n**Why:** The help desk is shut over the weekend."
    - about: A mechanism, in Persian
      note: "هیچ‌وقت دو مایگریشن را هم‌زمان اجرا نکن.\n\n**چرا:** قفل جدول‌ها را به ترتیب متفاوت می‌گیرند و بن‌بست پیش می‌آید."
