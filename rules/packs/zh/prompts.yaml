# Chinese. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: (就|仅|只|) 这 (一|) 次, 仅此 一 次, 暂时, 暂且, 临时, 破例
  at-hand: 今天, 这周, 本周
  for-good: 总是, 始终, 永远, 一律, 每次, 以后, 今后, 从 现在 (起|开始), 记住, (不只|不仅|不止) (是|) (这 次|今天)
  new-request: 另外, 但是, 顺便
