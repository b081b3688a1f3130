kind: repeated-statement
category: duplicate
severity: warning
confidence: medium
summary: A paragraph or list item that says nothing beyond another
message:
  "": This is already said in {where}
  copy: This is part of a copy of what {where} says
why: Two copies cost context, and drift apart when only one is corrected.
help: Delete this copy; the other says at least as much.
explanation: |
  Every sentence must stand in the other copy, with the same content words, values and polarity, and a wording at least
  `similarity` percent alike. The shorter copy is reported, so that the fuller one survives.

  One block counts where it stands twice in one list or run of paragraphs, or is the whole of a note. A file that is
  largely a copy of another is one finding. The same words under another title, date, number or environment are another
  fact. Logs repeat themselves by nature, so there only a long copy counts.
options:
  similarity: 80
examples:
  flagged:
    - about: The fuller copy survives
      index: "- Leave the lockfile alone. CI regenerates it.\n- Invoices are numbered by year.\n- Leave the lockfile alone.\n"
    - about: A copied file is one finding
      note: &copied |
        - The press needs ten minutes to warm its rollers.
        - Glossy stock jams the second tray.
        - Cyan runs out before the other inks.
        - Proofs go to the front desk in a flat folder.
      other: *copied
    - about: Typed once with the half-space and once without
      index: "- گزارش‌های ماهانه در پوشهٔ مالی ذخیره می‌شوند.\n- قلم نامه‌ها نازنین است.\n- گزارش هاي ماهانه در پوشه مالي ذخيره مي شوند.\n"
    - about: A copied file, in Persian
      note: &persian |
        - غلتک‌های دستگاه چاپ ده دقیقه گرم می‌شوند.
        - کاغذ گلاسه در سینی دوم گیر می‌کند.
        - جوهر فیروزه‌ای زودتر تمام می‌شود.
      other: *persian
  clean:
    - about: Another value
      index: "- The importer retries a failed row 3 times.\n- The importer retries a failed row 5 times.\n"
    - about: Another value, in words
      index: "- The importer retries a failed row three times.\n- The importer retries a failed row five times.\n"
    - about: Another sign
      index: "- Set the guard band limit at centre + 20.\n- Set the guard band limit at centre - 20.\n"
    - about: The same heading under two others
      index: |
        ## Staging
        ### Queue
        - The queue is drained every night into the archive volume.
        ## Production
        ### Queue
        - The queue is drained every night into the archive volume.
    - about: The same line on two days
      index: |
        ## 2026-11-02
        - Checked the greenhouse vents, pumps and frost alarms.
        ## 2026-11-03
        - Checked the greenhouse vents, pumps and frost alarms.
    - about: The opposite
      index: "- Squash the commits of a release branch.\n- Never squash the commits of a release branch.\n"
    - about: The same words for two hosts
      index: "## Staging\n\n- Nightly backups are enabled.\n\n## Production\n\n- Nightly backups are enabled.\n"
    - about: A field of each entry of a log
      index: |
        ## 2026-11-02 Vents
        - Checks: lint clean, types clean, build green, all greenhouse tests pass.
        ## 2026-11-02 Frost alarm wiring
        - Checks: lint clean, types clean, build green, all greenhouse tests pass.
    - about: Parallel steps under sibling headings
      index: "## Kiln\n\n- Wipe the shelves with a dry cloth.\n\n## Dryer\n\n- Wipe the shelves with a dry cloth.\n"
    - about: One short line that two notes share
      note: "- Run the label check first.\n- Glossy stock jams the second tray.\n- Proofs go to the front desk.\n"
      other: "- Run the label check first.\n- The courier calls at noon.\n- Parcels wait by the back door.\n"
