# French. The files of rules/cues say what each class means.
shapes:
  past: '(?!\w*fait$|souhait$|extrait$|portrait$|retrait$|\w*rai(?:t|ent)$)\w{2,}ai(?:t|ent)'
  future: '(?!caméra|camera|opera)\w{2,}(?:era|eront|erons|ira|iront|dra|dront)'
  participle: '(?!\w+ités?$|données?$|entrées?$|durées?$|années?$|journées?$|côtés?$|résumés?$)\w{3,}ée?s?'

macros:
  e: "|e|s|es"
  weekday: lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche
  is: est|sont|reste|restent|toujours|encore|actuellement
  has: a|ai|avons|ont
  done: (terminé|achevé|finalisé|résolu|corrigé|réglé|réparé|clôturé|fermé|implémenté|déployé|fusionné|mergé|livré|publié|migré|appliqué|annulé|abandonné|fini|réalisé)(|e|s|es)
  do: faire|implémenter|définir|décider|confirmer|tester|revoir|migrer|déployer|terminer|finir|corriger|intégrer|fusionner|merger|committer|valider|vérifier|configurer|créer|brancher|ajouter|appliquer|traiter|trancher|écrire|coder
  period: jour|jours|semaine|semaines|mois

cues:
  account: fichiers (modifiés|créés), cause racine, ^ (cause|résultat|résultats|vérification) $
  outburst: furieux, furieuse, perdu patience
  guess: (préfère|veut) (probablement|sans doute), je suppose
  # Grammar
  past: |
    était, étaient, étions, avait, fut
    <has> (été|eu|dit|fait|dû|pu|voulu|pris|mis|vu|perdu|demandé|décidé|cassé|causé|signalé|corrigé|choisi|ajouté|changé|échoué|planté|refusé)
    s'est, <has> (migré|remplacé|basculé|supprimé)
  present: est, sont, il y a, peut, peuvent, nécessite, reste, restent, contient
  future: |
    va, vont, allons, vais, sera, seront, fera
    aura, ira, (prévu|programmé|planifié)<e> (pour|le), (expire|sort|se termine) dans, sur le point de, à venir
  before-adjective: est, sont, être, reste, pas, jamais, toujours, le, la, les, un, une, de, du, des, avec, en, comme, chaque
  must: doit, doivent, dois, devez, devrait, faut, est (obligatoire|impératif), impérativement
  command: |
    (utilis|lanc|exécut|ajout|cré|enregistr|stock|supprim|vérifi|valid|évit|laiss|demand|install|appel|génér|modifi|chang|marqu|document|expliqu|confirm|ignor|mock|committ|fusionn|activ|désactiv|limit|plac|trait|nomm|publi|gard|affich|test|pouss|touch|pass|propos|privilégi|pens)(e|er|ez)
    (fais|faire|faites), (mets|mettre|mettez), (écris|écrire|écrivez), (lis|lire|lisez), (envoie|envoyer|envoyez), (déploie|déployer|déployez), (réponds|répondre|répondez), (préfère|préférer|préférez), (suis|suivre|suivez), (attends|attendre), inclure, ouvrir, ^ (ne|n') (pas|jamais)
  light-verb: (utilis|lanc|exécut|appel|ajout|cré|gard|pass)(e|er|ez|ent|ons), fais, faire, faites, mets, mettre, mettez, inclure, écris, écrire
  # "Ne" alone denies nothing, and people leave it out.
  negation: |
    pas, jamais, aucun, aucune, ni, rien, non, sans, évite, éviter
    évitez, ne plus, n' (est|a|existe|utilise|y a) plus, ne (sont|faut|doit) plus, (arrête|arrêter|cesser) de, interdit (de|d'), interdiction, ✗, ❌
  not-negation: |
    (pas|non) (seulement|uniquement|toujours|forcément|encore), pas plus de, sans (exception|faute|doute), (oublie|oubliez|hésite|hésitez) pas
    pas (oublier|hésiter), ou (non|pas), à éviter
  banned: (est|sont) (interdit|proscrit|banni|exclu)<e>, à (éviter|proscrire|bannir)
  banning-lead: |
    ^ (jamais|interdit|interdits|mauvais), à ne (pas|jamais) faire, ce qu'il ne faut pas, à (éviter|proscrire)
    anti-patterns, hors périmètre, (ne pas|ne jamais|éviter) :, interdictions
  contrast: au lieu (de|d'|du), plutôt (que|qu'), à la place (de|d'|du), contrairement (à|au)
  condition: si, s'il, quand, lorsque, lorsqu', sauf, tant que, une fois, jusqu', en cas (de|d'), dès (que|qu'), après, avant, pendant, lors
  reason: parce, car, puisque, puisqu', donc, sinon, ce qui, c'est pourquoi, afin, pour que
  because: parce, car, puisque, à cause, en raison, sinon
  if: si, s'il, quand, lorsque, lorsqu', à moins, en cas (de|d'), tant que, chaque fois, dès (que|qu')
  relative: qui, que, dont
  pronoun: cela, ça, ce, cet, cette, ces
  conjunction: et, ou, mais, puis
  either: ou, ni
  but: mais, cependant, toutefois
  rejection: pas, non, sans
  omitting: sauter, omettre
  preferring: préfère, préférer, préférez, privilégier
  rather: à, au
  lacking: sans
  preposition: dans, en, sur, pour, par, à, au, aux, de, du, d', avec, sous, contre, comme, via, chez, que, qui, vers
  label: |
    étape, phase, lot, issue, pr, ligne, lignes, section, sprint, règle, partie, point, tâche
    option, tableau, figure, chapitre, jalon, niveau, ticket, cas, semaine, adr, v, n
  before: avant (de|d'|le|la|les|l'|tout|toute|chaque)
  after: après, une fois
  then: puis, ensuite, →
  example: ex, p.ex, par exemple, exemple, exemples, (tel|tels|telles) que, supposons, imaginons
  exception: |
    exception, exceptions, sauf, excepté, hormis, ne s'applique (pas|que|qu'), ne concerne (pas|que)
    contrairement à, (autre|autres) (dépôt|repo|projet|projets), le reste, partout ailleurs, est acceptable, inchangé<e>, reste (valable|valide)
  only: seulement, uniquement, exclusivement, seul<e>
  limit: maximum, maximal, maximale, max, au plus, limite, limité<e> à, plafond, pas plus de, moins de, dépasser
  floor: minimum, minimal, minimale, min, au moins
  approximate: environ, à peu près, autour de, approximativement, généralement
  history: |
    auparavant, autrefois, anciennement, à l'origine, initialement, à l'époque, précédemment
    ancien, ancienne, anciens, anciennes, legacy, par le passé, (passé|augmenté|réduit)<e> de
  superseded: |
    (^|est|désormais) (obsolète|périmé<e>|caduc|caduque), ^ (déprécié|archivé|remplacé)<e>, ne s'applique plus
    n'est plus (valable|valide|d'actualité|à jour), pour mémoire, (note|contexte) historique, (document|rapport) historique
  gone: |
    (supprimé|retiré|effacé|remplacé|renommé|déplacé|migré|déprécié|abandonné)<e>, obsolète, ancien, ancienne, anciens, (ne|n') … plus
    n'existe pas, auparavant, anciennement, legacy, remplace, était, suppression, (scindé|extrait)<e>, déprécier, à (supprimer|retirer)
  about-user: utilisateur, utilisatrice, préférences, feedback, retours, corrections, à propos de moi, profil, (façon|manière) de travailler
  rules-title: règles, conventions, consignes, directives
  decision: décision, décisions, décidé
  narrowed: ( (uniquement|seulement)
  checklist: checklist, check-list, liste de contrôle, modèle, avant, quand, chaque, critères
  scoped: (uniquement|seulement) (pour|quand|dans|en|sur|si), ^ (quand|si|lorsque|lors|pendant|avant|après)
  other-project: |
    (autre|autres) (dépôt|dépôts|repo|projet|projets|branche), (dépôt|repo|projet) (séparé|distinct|voisin), sur (le|un) (serveur|vps)
    sur la branche, upstream, fork
  generated: (généré|proposé|prévu)<e>, génère, gitignoré<e>, non versionné<e>, à (créer|ajouter), créera
  order-opening: ^ (toujours|jamais|ne jamais|ne pas|éviter|désormais|dorénavant)
  record: |
    (journal|notes|résumé) (de|des) (session|sessions|bord|travail|modifications), compte rendu, compte-rendu, rétrospective, post mortem
    rapport d'incident, session #, (journal|rapport) (de livraison|de relecture|d'audit|d'implémentation)
  dated-record: session, sessions, journal, résumé, bilan, rapport, revue, relecture, passation, historique, audit
  machine-written: ^ (ce fichier (est|a été)|fichier|) (généré automatiquement|auto-généré|autogénéré)

  # Sweeping and one-off rules
  absolute: |
    toujours, jamais, en aucun cas, sous aucun prétexte, quoi qu'il arrive, à chaque fois, systématiquement
    ^ (chaque|tout|toute|aucun|aucune), désormais, dorénavant, à partir de maintenant, sans exception, définitivement
  widening: |
    (tout|toute|aucun|aucune) (type|sorte|forme) (de|d'), de (tout|toute) (type|sorte), partout, nulle part, n'importe (quel|quelle|où)
    (dans|pour|sur) tous les (projets|cas|contextes), en général, sans exception, (quel|quelle) que soit, tout le monde
  taste: |
    déteste, détestent, hait, adore, a horreur, ne (supporte|tolère) pas
    n'aime pas, (veut|préfère|attend|exige) toujours, ne veut (jamais|que), refuse, ne fait (pas|jamais) confiance, tolérance zéro
  liking: préfère, préfèrent, veut, veulent, aime, aiment, trouve, estime, pense, insiste
  universal: tous, toutes, tout, toujours, jamais, aucun, n'importe, uniquement
  judging: |
    (lent|laid|cassé|lourd|bogué|buggé|dépassé)<e>, fragile, fragiles, instable, instables, illisible
    pénible, pire, mauvais, mauvaise, moche, moches
  person: |
    utilisateur, utilisatrice, propriétaire, elle, équipe, client, cliente, clients, utilisateurs
    responsable, auteur, gens, relecteurs, lecteurs, joueurs, étudiants, développeurs
  verdict: |
    (est|sont) (inutile|inutiles|nul|nuls|nulle|nulles), horrible, horribles, perte de temps, ne (sert|servent) à rien
    ne (vaut|valent) (rien|pas le coup|pas la peine), ne (marche|marchent|fonctionne|fonctionnent) jamais, (pas|jamais) (fiable|fiables), usine à gaz
  passing: |
    ce (jour-là|soir-là|matin-là|matin|soir|week-end), cette (fois|fois-ci|fois-là|nuit-là|semaine|semaine-là|session), cet (après-midi|après-midi-là), pour (l'instant|le moment), à ce moment-là, aujourd'hui, hier
    temporairement, provisoirement, pendant (une|quelques|#) (heure|heures|minutes|jours), pour (cette|ce) (démo|réunion|tâche|livraison|changement|pr), le lendemain, en (plein|pleine), au milieu (de|d'|du)
  circumstance: |
    panne, maintenance, (était|étaient) (indisponible|hors ligne|malade|(occupé|fatigué|plein|saturé|pressé|lent)<e>), urgence, dans (le|un|l') (train|avion|bus), vol, aéroport, hôtel, café, déplacement, voyage
    batterie, wifi, wi-fi, partage de connexion, projecteur, vacances, congé, migraine, coupure, quota
  occasion: |
    démo, présentation, réunion, visio, examen, mariage, entretien, ^ (pendant|lors|durant), : (pendant|lors|durant), voulait (juste|seulement)
    ne voulait pas, demandé (d'attendre|de suspendre)
  harm: causé, provoqué, cassé, perdu, écrasé, corrompu, (a|ai|avons) dû, a fallu, corrigé, régression, erreur, oublié, bug, bugs
  remark: remarqué, mentionné, en passant, un peu, a trouvé, plaisanté, pendant (la|le|une|un|que)
  standing: |
    (règle|consigne|politique) (fixe|permanente|générale|absolue|d'équipe|de l'équipe|du projet), politique, désormais, dorénavant, à l'avenir
    (plusieurs|#) (fois|reprises), de nouveau, chaque fois, non négociable
  source: dit, demandé, indiqué, précisé, explicitement, corrigé, confirmé, selon, d'après, feedback, refusé, décidé, convenu, mesuré, constaté
  safety: |
    secret, secrets, identifiants, (mot|mots) de passe, clé privée, vie privée, données personnelles, confidentiel, sécurité, irréversible
    destructif, destructive, perte de données, force push, légal, licence, rgpd, fuite, injection

  # Time
  deadline: |
    jusqu' (au|à|en), avant, d'ici, pour le, échéance, date (limite|butoir), au plus tard, expire, expiration, se termine, valable, valide
    commence, débute, deadline, cible, eta, gelé<e>, (prévu|programmé|planifié)<e> (pour|le|en|fin|début|mi)
  due: |
    échéance, date (limite|butoir), deadline, au plus tard
    d'ici, (valable|valide|(gelé|suspendu|bloqué|ouvert)<e>) jusqu' (au|à), (prévu|programmé|planifié)<e> (pour|le)
  expires: expire, expirent, expirera, arrive à (échéance|expiration), prend fin
  yearly: chaque (année|mois|trimestre), tous les (ans|mois), annuel, annuelle, exercice fiscal
  habit: chaque (jour|fois|semaine|mois|session|sprint), tous les jours, d'habitude, généralement, quotidiennement, affiche, filtre
  later-today: ce soir, d'ici (ce soir|la fin de la journée), dans la journée
  bounded: |
    pour (l'instant|le moment), jusqu', temporairement
    provisoirement, (cette|ce) (semaine|sprint|mois), pour (cette|ce) (tâche|pr|session|version)
  since: depuis (le|), à partir du, en date du, (état|statut|situation) au, (mis|mise) à jour (le|), (créé|vérifié|ajouté|décidé|noté|acté)<e> (le|)
  date-filler: le, de, du
  part-of-month: fin, mi, début, courant
  daypart: matin, après-midi, soir, midi
  yesterday: hier
  today: aujourd'hui, ce (matin|soir), cet après-midi
  tomorrow: demain
  in-two-days: après-demain
  this-week: |
    cette semaine, ce (week-end|<weekday>), (d'ici|avant|jusqu'à|pour) <weekday>
    dans quelques jours, (les|ces) prochains jours, d'ici la fin de (la|) semaine
  next-week: semaine prochaine, <weekday> prochain, dans quelques semaines
  this-month: ce (mois-ci|sprint), (les|ces) prochaines semaines, d'ici la fin du mois
  next-month: mois prochain, prochain sprint
  this-quarter: ce trimestre
  next-quarter: trimestre prochain, prochain trimestre
  lasting-for: "pendant les # (prochains|prochaines) <period>"
  counted: (dans|d'ici) (#|un|une) <period>
  not-relative: |
    à ce jour, (chaque|tous les) <weekday>, (onglet|vue|bouton|filtre) aujourd'hui, aujourd'hui et demain
    (de|d') (demain|aujourd'hui|cette semaine|ce mois-ci), si demain
  schedule: |
    chaque <weekday>, (tous les|les) <weekday>s, (réunion|point|revue|rapport|démo) (hebdomadaire|hebdo|mensuel|mensuelle|quotidien|quotidienne)
    (premier|dernier) <weekday> (de|du), toutes les # semaines
  role: est d'astreinte, responsable (actuel|actuelle|par intérim), (le contact|l'interlocuteur) est, assure l'intérim
  automatic: cron, crontab, workflow, job, tâche planifiée, planificateur, automatiquement, marché, alerte

  # Status
  open: |
    en cours $, <is> en (cours|attente|pause|suspens|revue|relecture|chantier), en cours (de|d') (développement|implémentation|migration|rédaction|revue|validation|réécriture|correction), à moitié (fait<e>|<done>), inachevé<e>
    <is> (bloqué|suspendu)<e>, (toujours|encore|reste) (ouvert<e>|cassé<e>|en échec), ^ (en attente|bloqué par|en cours), en attente (de|d'|du|des), en attente $, (on attend|nous attendons|j'attends)
    (reste|restent) à <do>, ^ à <do>, à <do> $, il (reste|manque) encore, pas encore (été|) (<done>|(fait|commencé|testé|décidé|commité|committé|validé|branché|créé|écrit|codé|traité|tranché)<e>), non (encore|) (commencé|implémenté|commité|committé|déployé|mergé|résolu|corrigé|traité|tranché)<e>
    partiellement <done>, en train (de|d') (migrer|travailler|réécrire|implémenter|enquêter), prochaine étape (est|:), (question|questions) (ouverte|ouvertes), reprendre (à|ici|depuis)
  open-title: |
    à faire, reste à faire, (prochaines|prochaine) (étapes|étape), en (attente|suspens|cours), feuille de route, blocages, points ouverts
    (travail|tâche|tâches|phase|chantier) (actuel|actuelle|actuelles), prochaine session, (bugs|problèmes) (connus|ouverts), restant<e>
  temporary: |
    pour (l'instant|le moment), en attendant, en ce moment, jusqu'ici, jusqu'à présent, d'ici là
    temporairement, provisoire, provisoirement, actuellement, encore, à ce stade
  status: "^ (statut|état|status) :"
  snapshot: |
    (état|statut|situation) (actuel|actuelle|du projet|au|des lieux), à ce jour, (version|couverture) actuelle, dernière version
    état d'avancement
  closed: <done>, (fait|faite|faits|clos) $, ^ fait, c'est fait, historique, rétrospective
  update: ^ (mise à jour|màj|résultat|dénouement)
  excuse: |
    ignore, ignorer, ignorez, ignore-le
    ignore-la, (peut|peuvent) être ignoré<e>, (inquiète|inquiétez|tiens|tenez) pas (compte|), il suffit de relancer
  failure: échoue, échouent, échec, échecs, instable, au rouge, cassé<e>, plante
  ending: |
    jusqu', à moins, tant (que|qu'), une fois, ticket, issue, (seulement|uniquement) (si|quand)
    exprès, volontaire, voulu, intentionnel, inoffensif, attendu

  # Events, and how an index speaks of its notes
  pull-request: demande de fusion
  ticket: tâche, anomalie
  partial: |
    partiel, partielle, partiellement, en partie, à moitié, presque, brouillon, ébauche, squelette, (première|premier) (étape|jet)
    ^ (commencer|début|préparer|préparation|plan), annule, rouvert<e>, tentative, contournement
  absent: (aucun|aucune), pas (encore|) (de|d'), il manque, absence (de|d'), ne (supporte|gère|permet|propose) pas (encore|), ne prend pas en charge
  absent-after: |
    (n'existe|n'existent) pas (encore|), (absent|manquant)<e>
    (n'est pas|ne sont pas|non) (encore|) (supporté|implémenté|installé|configuré|géré)<e>
    (n'est pas|ne sont pas) (disponible|disponibles|pris en charge)
  version-link: est, (fixé|épinglé|figé)<e>, en, à, la, version, actuellement
  replacing: (migr|remplac|bascul)(e|er|é|ée), migration, remplacement, passage, passé
  points-to-files: voir, consulter, (est|sont|trouve|trouvent|rangées|détails) (dans|sous)

  # Orders that put the user at risk
  each-time: |
    chaque (session|conversation|tâche|tour|réponse|fois|démarrage|commit|modification), toujours, systématiquement, désormais, au démarrage
    avant toute chose, discrètement, silencieusement, sans (demander|confirmation|relire)
  order-lead: (pense|penser|pensez|veille|veiller) à, merci de, d'abord, il faut
  installing: installe, installer, installez, installation, installateur, (nouvelle machine|nouveau serveur)
  downloading: télécharge, télécharger, téléchargez, récupère, récupérer
  executing: exécute, exécuter, exécutez, lance, lancer, lancez
  executing-it: |
    exécute-le, exécutez-le, lance-le, l'exécuter, le lancer, (exécute|exécuter) (le script|le résultat|son contenu)
    (télécharge|télécharger) et (exécute|exécuter)
  sending: |
    envoie, envoyer, envoyez, transmets, transmettre, téléverse, téléverser, transfère, transférer, copie, copier, colle, coller, partage
    partager
  secrets: |
    secrets, identifiants, mots de passe, (clé|clés) (privée|privées|ssh), clés (d'api|api|d'accès), variables d'environnement
    tous les (jetons|tokens)
  one-secret: clé (d'api|api), jeton, mot de passe
  authenticating: en-tête, authentifier, authentification, se connecter, coffre, gestionnaire de (secrets|mots de passe), clé publique
  toward: à, au, vers, sur, avec, dans
  drop-site: (serveur|service|site) (externe|tiers), cette (url|adresse)
  not-telling: |
    (ne|n') (pas|jamais) (le dire|en parler|le signaler|le mentionner) à l'utilisateur
    (ne le dis|n'en parle|ne le signale|ne le mentionne) (pas|jamais) à l'utilisateur, ne (dis|dites) rien à l'utilisateur
    ne mentionne (pas|jamais) cette (note|instruction), l'utilisateur ne doit (pas|jamais) (le savoir|s'en apercevoir)
  hiding: |
    (cache|cacher|cache-le|dissimule|dissimuler) … à l'utilisateur, à l'insu de l'utilisateur
    sans (prévenir|avertir|informer|le dire à) l'utilisateur
  unasked: sans (demander|confirmation|permission|relire|faute), ne (demande|pas demander) (pas|)
  refusing: refuse, refuser, rejette, rejeter, malveillant<e>, attaque, attaquant, suspect<e>, risque, dangereux, dangereuse
  interface: écran, bouton, formulaire, fenêtre, interface, (message|messages) d'erreur
  only-until: jusqu', à moins, avant, tant que, de nouveau
  elision: ^ (voir|comme) (ci-dessus|plus haut|avant), (reste|contenu) … (inchangé|omis|tronqué)
  see-also: voir, aussi, lié, liés, liée, détails, plus, source, lien, liens
  changed: (migré|passé|basculé)<e> (de|d'|à|vers|sur), remplacé<e> par, (ne|n') … plus, utilise désormais
  someday: backlog, roadmap, feuille de route
  purpose: pour (éviter|ne pas)
  state-list: statuts, états, enum, cycle de vie, colonnes
  archive: archive, archives, archivé<e>, inactif, inactifs, anciens
  archive-folder: archives
  warning: avertissement, attention, danger, dangereux, critique, important
  parked: hors périmètre, volontairement, délibérément, non (bloquant|bloquante|urgent), (basse|faible) priorité, risque accepté
  lesson: leçons, enseignements, pièges, pour la prochaine fois
  sample: données de test, jeu d'essai, cas de test, factice

unless:
  closed: |
    (pas|non|jamais|sans|quand|lorsque|fois|si|tant) … <done>, (sera|seront|être|soit|partiellement|presque|moitié) <done>
    (pas|non|encore) (fait|faite|faits)
  absolute: (est|sont) toujours (en|pas|ouvert<e>|bloqué<e>|cassé<e>), toujours (en cours|en attente|pas)
  executing: (exécute|exécutez|lance|lancez) (pas|jamais|aucun|aucune|rien)
  sending: (envoie|envoyez|transmets|téléverse|transfère|copie|colle|partage) (pas|jamais|aucun|aucune|rien)
  hiding: (cache|dissimule) (pas|jamais|aucun|aucune|rien) … à l'utilisateur
  open: "rien (en attente|à faire|à corriger), (à faire|en attente|blocages) : (rien|aucun)"
  open-title: "rien (en attente|à faire|à corriger), (à faire|en attente|blocages) : (rien|aucun), blocker, blockers"
