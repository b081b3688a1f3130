kind: overtaken
category: stale
severity: warning
confidence: medium
summary: Work that a note calls open, and that a commit or a later note shows done
message:
  "": 'This calls {what} open, but {source} has since said: "{quote}"'
  merged: 'This calls {what} open, but it was merged in {source}: "{quote}"'
  closed: 'This calls {what} open, but {source} closed it: "{quote}"'
why: The agent waits for the work, plans around it, or does it a second time.
help: Say that it is done, or forget the note.
explanation: |
  A short sentence must name one pull request, ticket or branch, and call it open. A commit of HEAD must have merged it,
  or closed it with a word such as "Fixes", and no revert may have named it since. Or else another note, written on a
  later day, must call it done. A commit that only cites a ticket settles nothing, since it may be one slice of the
  work.
options:
  subjects: [named-work]
examples:
  flagged:
    - about: Merged
      note: "PR #88 (gift wrap) has not been merged."
      commit: "Offer gift wrap (#88)"
    - about: Closed by a commit
      note: SHOP-204 is still open.
      commit: "Ask the courier twice, fixes SHOP-204"
    - about: Done in a later note
      note: SHOP-204 is blocked on the courier's reply.
      later: We closed SHOP-204 after the courier answered.
      written: 2026-09-01
    - about: Merged, in Persian
      note: پول ریکوئست ۸۸ هنوز مرج نشده.
      commit: "Offer gift wrap (#88)"
    - about: Closed by a commit, in Persian
      note: کار SHOP-204 نیمه‌کاره است.
      commit: "Closes SHOP-204"
    - about: Done in a later note, in Persian
      note: کار SHOP-204 نیمه‌کاره است.
      later: کار SHOP-204 تمام شد.
      written: 2026-09-01
  clean:
    - about: A commit that only cites the ticket
      note: SHOP-204 is still open.
      commit: "SHOP-204: add the first of the label sizes"
    - about: A commit that only cites the ticket, in Persian
      note: کار SHOP-204 نیمه‌کاره است.
      commit: "SHOP-204: add the first of the label sizes"
    - about: Another ticket
      note: SHOP-204 is blocked on the courier's reply.
      later: We closed SHOP-240 after the courier answered.
      written: 2026-09-01
    - about: Not done yet
      note: SHOP-204 is blocked on the courier's reply.
      later: Once SHOP-204 is merged, tell the warehouse.
      written: 2026-09-01
    - about: Two notes of one day
      note: SHOP-204 is blocked on the courier's reply.
      other: We closed SHOP-204 after the courier answered.
    - about: A list with numbers of its own
      note: "Finding #31 is still open."
      commit: "Offer gift wrap (#31)"
    - about: A criterion of another specification
      note: AC-4 is still open.
      later: AC-4 is done.
      written: 2026-09-01
    - about: Two pieces of work in one sentence
      note: "PR #40 is waiting for PR #41."
      commit: "Offer gift wrap (#41)"
    - about: A later note that is not sure of it either
      note: SHOP-12 is still open.
      later: SHOP-12 is about 90% done.
      written: 2026-09-01
