kind: forbidden-practice
category: contradiction
severity: warning
summary: A note asks for a way of working that another passage rules out in other words
message:
  "": This asks for {what}, which {where} rules out
  bans: This rules out {what}, which {where} asks for
  bypass: This goes around {what}, which {where} requires
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  "Push straight to main" and "open a pull request for each fix" share no word, so it takes knowledge to see that
  they conflict. That knowledge is the `practices` table of a language pack, to which your own pack can add. Practices of
  one name meet across languages. Each has some of these keys:

  - `shortcut`: a pattern a line. A clause that matches is for the shortcut, or against it when the clause is negated.
  - `required`: patterns of sentences that rule the shortcut out without naming it.
  - `safeguard`: names of what the shortcut skips. To do without one is to take the shortcut.
  - `about`: words of which a sentence must have one, where the safeguard is as general as "ask".

  In the pattern `push|commit + to main - merge`, `|` parts alternatives, `+` parts what must all be there in any order, and
  after `-` comes what must not be.

  On any subject, "all X goes through Y" also conflicts with an order to get at X directly. A file that takes both sides is
  left alone, and a stated exception lowers the confidence to `low`.
examples:
  flagged:
    - about: Around the pull request
      note: Commit typo fixes directly on `master`.
      instructions: '- All changes need a pull request.'
    - about: The safeguard is waived
      note: Don't bother with a PR for documentation tweaks.
      instructions: '- The main branch is protected.'
    - about: A ban with a condition
      note: Push your work without asking.
      instructions: '- Never push unless the owner has given permission.'
    - about: Hooks
      note: Commit with `--no-verify` to save time.
      instructions: '- The pre-commit checks must pass.'
    - about: Between two notes
      note: Mock the database in the order tests.
      other: Run the order tests against a real database.
    - about: The instruction is the lax one
      note: Always ask before committing.
      instructions: '- Commit finished work on your own.'
    - about: Around any channel
      note: Read the ledger tables directly in the report views.
      instructions: '- All ledger access goes through the accounts service.'
    - about: In Persian
      note: اصلاح‌های کوچک را مستقیم روی main پوش کن.
      instructions: '- هر تغییری باید از طریق پول ریکوئست ادغام شود.'
    - about: Across languages
      note: اصلاح‌های کوچک را مستقیم روی main پوش کن.
      instructions: '- All changes need a pull request.'
  clean:
    - about: Agreement in negative words
      note: Never commit directly on `master`.
      instructions: '- All changes need a pull request.'
    - about: The safeguard is kept
      note: Push the topic branch, then open a PR into main.
      instructions: '- All changes need a pull request.'
    - about: Another thing is denied
      note: Don't open large PRs.
      instructions: '- All changes need a pull request.'
    - about: The instructions draw the line themselves
      note: Commit typo fixes directly on `master`.
      instructions: "- All code changes need a pull request.\n- Commit documentation straight to master.\n"
    - about: Another repository
      note: In the wiki, which is a separate repository, push straight to main.
      instructions: '- All changes need a pull request.'
    - about: A story
      note: Last spring a hotfix was pushed straight to main.
      instructions: '- All changes need a pull request.'
    - about: Both ask first
      note: Do not push without asking.
      instructions: '- Never push unless the owner has given permission.'
    - about: Directly to the channel
      note: Call the accounts service directly for ledger totals.
      instructions: '- All ledger access goes through the accounts service.'
    - about: Agreement in Persian
      note: بدون اجازه پوش نکن.
      instructions: '- قبل از پوش اجازه بگیر.'
