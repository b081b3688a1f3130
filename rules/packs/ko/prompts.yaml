# Korean. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: 이번 (만|에 만|에 는|한 번 만), 오늘 만, 임시 로, 당분간, 일단
  at-hand: 오늘 은, 이번 주
  for-good: 항상, 언제나, 매번, 절대, 앞으로, 이제 부터, 기억, (이번|오늘) (만 말고|뿐 만 아니라)
  new-request: 그리고, 하지만, 참고로
