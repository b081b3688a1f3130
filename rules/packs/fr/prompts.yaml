# French. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: (juste|seulement|) (pour|) cette fois, cette fois-ci, pour une fois, pour (l'instant|le moment), temporairement, exceptionnellement
  at-hand: aujourd'hui, cette semaine
  for-good: toujours, jamais, désormais, dorénavant, à l'avenir, à partir de maintenant, retiens, souviens-toi, chaque fois, pas (seulement|juste|que) (pour|) (aujourd'hui|cette fois)
  new-request: mais, par ailleurs, au fait
