# Japanese. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: 今回 (だけ|は|のみ|限り), 今日 (だけ|のみ), 今 だけ, 一時的, とりあえず
  at-hand: 今日 は, 今週 は
  for-good: 常に, いつも, 毎回, 今後, これから, 以後, 次回 から, 覚え, (今回|今日) だけ (でなく|ではなく|じゃなく)
  new-request: それと, ちなみに, ただし
