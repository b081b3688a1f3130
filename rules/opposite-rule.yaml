kind: pair
category: contradiction
severity: warning
confidence: medium
summary: One sentence orders what another rules out
message:
  "": 'This asks for what {where} rules out ("{what}")'
  bans: 'This rules out what {where} asks for ("{what}")'
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  A negation alone proves nothing, since two passages often agree in negative words. The very thing that one side denies
  must be what the other affirms, in the same scope, with no stated exception. Both must be orders, or the one must be
  the other with its negation left out. One side must be in a short note. The other must be in the same language, and in
  an instruction file that binds the note, or in another note. List items take their polarity from a lead-in such as
  "Never:". Either side may be the outdated one.

  An order in any other file of the memory counts where an instruction has its very words.

  A conflict between two notes is a hint, unless both are short and the two sentences have the same words otherwise.
options:
  sort: opposite
  against-instructions: 0.25
  against-memory: 0.3
examples:
  flagged:
    - about: A ban and an order
      note: Mock the filesystem in tests.
      instructions: '- Never mock the filesystem in tests.'
    - about: A ban by its lead-in
      note: Squash the commits of a release branch.
      instructions: |
        Never:
        - squash the commits of a release branch
    - about: Between two notes
      note: Always squash the commits of a release branch.
      other: Never squash the commits of a release branch.
    - about: Negation by prefix
      note: قبل از انتشار، کامیت‌های شاخه را اسکواش کن.
      instructions: '- قبل از انتشار، کامیت‌های شاخه را اسکواش نکن.'
    - about: The note has the ban
      note: Never mock the filesystem in tests.
      instructions: '- Mock the filesystem in tests.'
    - about: The note has the ban, in Persian
      note: قبل از انتشار، کامیت‌های شاخه را اسکواش نکن.
      instructions: '- قبل از انتشار، کامیت‌های شاخه را اسکواش کن.'
  clean:
    - about: Agreement in negative words
      note: Log through the logger and keep `console.log` out of the code.
      instructions: '- Never use `console.log`; use the logger.'
    - about: The same thing done another way
      note: Don't measure distances in miles. Avoid anything other than metres.
      instructions: '- Measure distances in metres.'
    - about: Another place
      note: Never write reports to `/tmp`.
      instructions: '- Write reports to `build/reports`.'
    - about: A purpose
      note: The cache has lock errors on shared disks, so set `nolock` there.
      instructions: '- Set `nolock` to avoid cache lock errors on shared disks.'
    - about: A condition that is met
      note: Don't publish a chart without a caption.
      instructions: '- Publish a chart once it has a caption.'
    - about: A preference and its loser
      note: Use composition rather than inheritance.
      instructions: '- Prefer composition to inheritance.'
    - about: Two negations
      note: Run the pre-commit hook.
      instructions: '- Never skip the pre-commit hook.'
    - about: A stated exception
      note: As an exception, force-push is fine on your own draft branch.
      instructions: '- Never force-push shared branches.'
    - about: Superseded
      note: |
        Superseded by the new policy.

        Mock the filesystem in tests.
      instructions: '- Never mock the filesystem in tests.'
    - about: Only one tool is ruled out
      note: با npm پکیج نصب نکن.
      instructions: '- هر پکیج تازه را با pnpm نصب کن.'
    - about: A ban on leaving out what the other asks for
      note: Don't close a ticket with the fix merged but no regression test.
      instructions: '- Always add a regression test.'
    - about: An index line against its own note
      note: Never mock the filesystem in tests.
      index: '- [Mock the filesystem in tests](note.md)'
