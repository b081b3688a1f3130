kind: pair
category: contradiction
severity: warning
confidence: medium
summary: Two sentences put the same steps in opposite orders
message: "This gives the steps in the opposite order to {where}"
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  Reads "before", "after" and "then". "Never A before B" agrees with "B before A". One side must be in a short note. The
  other must be in the same language, and in an instruction file that binds the note, or in another note.

  A conflict between two notes is a hint, unless both are short and the two sentences have the same words otherwise.
options:
  sort: order
  against-instructions: 0.25
  against-memory: 0.3
examples:
  flagged:
    - about: Before and then
      note: Update the changelog first, then bump the version.
      instructions: '- Bump the version before updating the changelog.'
    - about: In Persian
      note: موقع انتشار اول کش را پاک کن، بعد ایندکس را بساز.
      instructions: '- موقع انتشار اول ایندکس را بساز، بعد کش را پاک کن.'
  clean:
    - about: The same order in other words
      note: Update the changelog after you bump the version.
      instructions: '- Bump the version before updating the changelog.'
    - about: A negated reason
      note: کد ملی را قبل از ذخیره یکدست کن تا کسی دو بار ثبت نشود.
      instructions: '- پیش از ذخیره، کد ملی را یکدست کن.'
