# Portuguese. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: resto, restante, restantes, demais, conteúdo (anterior|existente)
  left-out: |
    inalterado, inalterada, inalterados, inalteradas, sem (alterações|mudanças), igual, como antes, omitido, truncado
  before-day: em, dia
  arranging: |
    reservado, reservada, combinado, combinamos, agendado, agendada, marcado, marcada, previsto, prevista, adiado, adiada
    para o dia, até o dia

short-weekdays:
  0: seg
  1: ter
  2: qua
  3: qui
  4: sex
  5: sáb
  6: dom
