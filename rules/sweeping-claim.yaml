kind: sweeping-claim
category: overgeneral
severity: warning
confidence: medium
summary: A sweeping claim with no reason, scope or source
message: 'A sweeping claim ("{words}") with no reason, scope or source'
why: One remark can harden into a taste that the agent applies to everything.
help: Say who said it, about what and why, or narrow it to that case.
explanation: |
  Covers a short note on all of a person's taste, or with a verdict on a whole class of things. In a file of many facts,
  only a line on somebody's taste counts. A reason, a source, a quotation, a figure, a name in code or a matter of
  safety grounds a claim, and an order such as "Never commit credentials" is none.

  A phrase such as "of any kind" counts 1. Each "always" or "all" counts a half, and so does a strong word such as
  "hates". The sum must reach `threshold`.
options:
  threshold: 1
examples:
  flagged:
    - about: A class whose name is also a verb
      note: All build plugins are slow and buggy.
    - about: Said of nobody
      note: Nobody opens the printed handbook.
    - about: All of a taste
      note: Leila always wants blue charts.
    - about: In Persian
      note: لیلا همیشه نمودار آبی می‌خواهد.
    - about: A verdict on a whole class
      note: All charting packages are slow and buggy.
    - about: A dislike without the word
      note: The user has zero tolerance for YAML, in any project.
    - about: A line of the index
      index: "- Invoices are numbered by year.\n- Leila always wants blue charts.\n"
    - about: A line of the index, in Persian
      index: "- شمارهٔ فاکتورها سالانه است.\n- لیلا همیشه نمودار آبی می‌خواهد.\n"
  clean:
    - about: A safety rule
      note: Never commit credentials.
    - about: With its source and reason
      note: |
        Leila always wants blue charts.

        **Why:** She said that red and green look alike to her.
    - about: A description
      note: All timestamps are stored in UTC.
    - about: A plain preference
      note: The user prefers small commits.
    - about: An order that looks like a verdict
      note: Never work in the release branch.
    - about: Narrowed
      note: Leila always wants blue charts (only for the sales deck).
    - about: A safety rule in Persian
      note: هرگز رمزها را کامیت نکن.
    - about: A finding about one thing
      note: The humidity probe is unreliable.
    - about: A line of a report
      note: |
        ## Review

        - The list shows no count at all, so users see no hint
        - Some people may find the motion distracting regardless of the theme
    - about: An order with a verb of taste
      note: Always prefer the local mirror, and always read its log first.
    - about: A long sentence that brings its own scope
      note: >-
        The user hates every chart in the weekly greenhouse report that puts soil moisture, air temperature, vent position
        and pump hours on one axis, with the north and south beds in the same colour, the legend under the fold, and the
        night readings left out.
    - about: An everyday wish
      note: The user does not want progress reports, only the result.
    - about: With its source, in Persian
      note: "لیلا همیشه نمودار آبی می‌خواهد.\n\n**چرا:** خودش گفت قرمز و سبز را از هم تشخیص نمی‌دهد."
