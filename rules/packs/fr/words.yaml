# French. docs/languages.md explains each key.
locale: fr
decimal-comma: true
plain-letters: àa, âa, ée, èe, êe, ëe, îi, ïi, ôo, ùu, ûu, çc
cuts:
  - "(?i)((?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)')(.+)"
abbreviations: ex, p.ex, env, mme, càd, réf, janv, févr, avr, juil, déc
english-cues: >-
  open, open-title, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: au
writes:
  only: uniquement
  rules: Règles de travail
  more: Autres notes
  more-other: Notes diverses
  more-finished: Travaux terminés
  about-finished: Travaux terminés ou remplacés, sortis de l'index
  about-more: Entrées sorties de l'index pour qu'il reste court
labels:
  why: pourquoi, raison, motif, contexte, origine, justification
  how: comment appliquer, comment l'appliquer, comment, application, quand l'appliquer, en pratique
  claim: règle, fait, décision, statut, état, remarque, résumé, leçon, préférence

stop-words: >-
  a à afin ai ainsi alors après au aucun aucune aussi autre autres aux avaient avait avant avec avoir avons bien c' ça car ce ceci
  cela celle celui ces cet cette ceux chaque chez comme comment contre d' dans de déjà depuis des dès doit doivent donc dont du elle
  elles en encore entre est et étaient était été être eux faire fais fait faites faut font ici il ils j' jamais je jusqu' l' la le
  les leur leurs lors lorsqu' lorsque lui m' ma mais me même mes moins mon n' ne ni non nos notre nous on ont ou où par parce pas
  pendant peu peut peuvent plus plutôt pour pourquoi puis qu' quand que quel quelle qui quoi rien s' sa sans se selon sera ses
  seulement si sinon soit son sont sous sur t' ta te tes ton toujours tous tout toute toutes très trop tu un une uniquement utilise
  utilisent utiliser utilisez utilisons va vers via vos votre vous veut y
synonyms: |
  dossier répertoire, dépôt repo, supprimer effacer retirer, maximum limite plafond, vérifier contrôler valider, créer générer
  modifier éditer changer, exécuter lancer, enregistrer stocker sauvegarder, déploiement déployer deploy, erreur échec
  commencer démarrer, confirmation approbation accord, fusionner merger
not-numbers: neuf
units:
  ms: milliseconde millisecondes
  day: j
  year: an ans
  character: caractère caractères colonnes
  kb: ko
  mb: mo
  gb: go
months:
  1: janv
  2: févr
  4: avr
  7: juil
  10: oct
  11: nov
  12: déc
weekdays:
  0: lundis
  1: mardis
  2: mercredis
  3: jeudis
  4: vendredis
  5: samedis
  6: dimanches
alternatives:
  scope: debug, release, staging préprod recette, production prod, dev développement, ci, windows, linux, macos, ios, android, mobile, desktop
  side: gauche, droite
  edge: haut, bas
  order: croissant, décroissant
  indentation: tabulations tabs, espaces
  letters: majuscules, minuscules
  theme: clair, sombre
  switch: activé activée, désactivé désactivée
  need: obligatoire, facultatif facultative optionnel optionnelle
  access: public publique, privé privée
  path: absolu absolus, relatif relatifs
  colour: bleu bleue bleus, vert verte verts, rouge rouges, orange, jaune, violet, gris
  language: anglais, français, espagnol, allemand, italien
# The name is that of the English pack, so that the two meet.
