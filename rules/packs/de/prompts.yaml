# German. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: (nur|) (dieses|dies) (eine|) mal, (nur|) diesmal, ausnahmsweise, vorerst, vorübergehend, fürs erste, nur (für|) heute
  at-hand: heute, diese woche
  for-good: immer, nie, niemals, ab (jetzt|sofort), von nun an, künftig, in zukunft, grundsätzlich, (merk|merke) dir, jedes mal, nicht nur (heute|diesmal|dieses mal)
  new-request: aber, außerdem, übrigens
