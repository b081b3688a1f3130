# Portuguese. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: (só|somente|apenas|) (desta|dessa|esta|essa) vez, por (enquanto|ora), temporariamente, excepcionalmente, (só|somente|apenas) (por|) hoje
  at-hand: hoje, (esta|nesta) semana
  for-good: sempre, nunca, jamais, de agora em diante, daqui (pra|para) frente, a partir de (agora|hoje), no futuro, lembre, lembre-se, toda vez, não (só|apenas) (hoje|desta vez|dessa vez)
  new-request: mas, além disso, aliás
