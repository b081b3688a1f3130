# French. rules/cues/damage.yaml says what each class means.
cues:
  the-rest: reste, suite, restantes, restants, contenu (existant|précédent), autres sections
  left-out: inchangé, inchangée, inchangés, inchangées, identique, sans changement, comme avant, omis, tronqué
  before-day: le
  arranging: |
    réservé, réservée, convenu, prévu, prévue, planifié, planifiée, reporté, reportée, fixé, fixée, annoncé, pour le, avant le
