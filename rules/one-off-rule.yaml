kind: one-off-rule
category: overgeneral
severity: warning
summary: A permanent rule on one-off evidence
message: 'A rule with no end, but its reason is one occasion ("{words}")'
why: The occasion is over, and the agent still obeys in every session.
help: Narrow the rule to the case it was made for, give it an `expires` day, or forget it.
explanation: |
  The word "always" or "never" is no fault. The note's own reason must be bound to one time or circumstance.
  A mechanism that will hold next time, a repeated correction, a standing order and a matter of safety all count against.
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
  clean:
    - about: A mechanism that holds next time
      note: |
        Never run two migrations in parallel.

        **Why:** They take locks in different orders, and deadlock.
    - about: The agent's own mistake
      note: |
        Always read a file before editing it.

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
