kind: one-off-rule
category: overgeneral
severity: warning
confidence: medium
summary: A permanent rule on one-off evidence
message: 'A rule with no end, but its reason is one occasion ("{words}")'
why: The occasion is over, and the agent still obeys in every session.
help: Narrow the rule to the case it was made for, give it an `expires` day, or forget it.
explanation: |
  The word "always" or "never" is no fault, and a description, a bug report or a story is no rule. The note's own reason
  must be bound to one time, circumstance or piece of work. A standing order and a rule with its own bounds are passed
  over. A mechanism that will hold next time, harm that was done and a matter of safety count against. `threshold` is
  the odds of being right from which a finding is shown by default.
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
