# German. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: |
    rest, restliche, restlicher, restlichen, übrige, übriger, übrigen, bisheriger, bisherige, alles (andere|weitere)
  left-out: unverändert, wie (zuvor|bisher|gehabt|oben), ausgelassen, gekürzt, (bleibt|bleiben) gleich
  before-day: am, den, dem
  arranging: |
    gebucht, reserviert, vereinbart, geplant, verschoben, angesetzt, festgelegt, angekündigt, zugesagt, bestätigt

short-weekdays:
  0: mo
  1: di
  2: mi
  3: do
  4: fr
  5: sa
  6: so
