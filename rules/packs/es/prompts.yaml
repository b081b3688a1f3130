# Spanish. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: (solo|sólo|) (por|) esta vez, por ahora, de momento, temporalmente, excepcionalmente, (solo|sólo) (por|) hoy
  at-hand: hoy, esta semana
  for-good: siempre, nunca, jamás, de ahora en adelante, a partir de (ahora|hoy), en el futuro, recuerda, recuérdalo, cada vez, no (solo|sólo) (por|) (hoy|esta vez)
  new-request: pero, además, por cierto
