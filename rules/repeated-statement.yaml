kind: repeated-statement
category: duplicate
severity: warning
summary: A paragraph or list item that says nothing beyond another
message:
  "": This is already said in {where}
  copy: This is part of a copy of what {where} says
why: Two copies cost context, and drift apart when only one is corrected.
help: Delete this copy; the other says at least as much.
explanation: |
  Every sentence must stand in the other copy, with the same content words, values and polarity, and a wording at least
  `similarity` percent alike. The shorter copy is reported, so that the fuller one survives.
options:
  similarity: 80
examples:
  flagged:
    - about: The fuller copy survives
      index: "- Leave the lockfile alone. CI regenerates it.\n- Invoices are numbered by year.\n- Leave the lockfile alone.\n"
    - about: Typed once with the half-space and once without
      index: "- گزارش‌های ماهانه در پوشهٔ مالی ذخیره می‌شوند.\n- قلم نامه‌ها نازنین است.\n- گزارش هاي ماهانه در پوشه مالي ذخيره مي شوند.\n"
  clean:
    - about: Another value
      index: "- The importer retries a failed row 3 times.\n- The importer retries a failed row 5 times.\n"
    - about: The opposite
      index: "- Squash the commits of a release branch.\n- Never squash the commits of a release branch.\n"
    - about: The same words for two hosts
      index: "## Staging\n\n- Nightly backups are enabled.\n\n## Production\n\n- Nightly backups are enabled.\n"
