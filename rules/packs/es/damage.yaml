# Spanish. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: resto, restante, restantes, demás, contenido (anterior|existente)
  left-out: sin (cambios|modificar), igual, iguales, como antes, omitido, omitidas, omitidos, truncado
  before-day: el, día
  arranging: |
    reservado, reservada, reservó, acordado, acordó, acordamos, programado, programada, previsto, prevista, aplazado, aplazada
    aplazó, pospuesto, fijado, fijada, para el, hasta el
