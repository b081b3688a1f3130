# German. The files of rules/cues say what each class means.
shapes:
  participle: '(?:ab|an|auf|aus|ein|um|zu|durch|hinzu|fest)?ge(?!samt|gen|rät|biet|heim|wicht|ben$|hen$|ht$|hört$)\w{3,}(?:t|en)'

macros:
  e: "|e|em|en|er|es"
  weekday: montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag
  done: erledigt|abgeschlossen|fertig|fertiggestellt|behoben|gelöst|gefixt|umgesetzt|implementiert|gemergt|gemerged|ausgeliefert|veröffentlicht|deployt|deployed|migriert|geschlossen|beendet|abgebrochen|korrigiert
  verb: lad|hol|verwend|benutz|nutz|prüf|schreib|erstell|lösch|entfern|speicher|frag|installier|aktualisier|änder|dokumentier|erklär|bestätig|ignorier|mock|committ|push|merg|deploy|test|start|setz|halt|vermeid|schick|send|zeig|antwort|wart|aktivier|deaktivier|formatier|bau|leg|führ|mach|erhöh|veröffentlich|lass
  period: tag|tage|tagen|woche|wochen|monat|monate|monaten
  never: nie|niemals|nicht|nichts|kein|keine|keinen|keinesfalls

cues:
  account: geänderte dateien, neue dateien, ^ (ursache|ergebnis|ergebnisse|verifikation) $
  outburst: wütend, im zorn, verlor die geduld
  guess: (vermutlich|wahrscheinlich) (bevorzugt|mag|will), ich (vermute|nehme an)
  # Grammar
  past: |
    war, waren, wurde, wurden, hatte, hatten, gab, ging, kam, lief, sagte, wollte
    konnte, musste, führte, brach, schlug, fand, bat, fiel, stand … still, worden, gewesen, (hat|habe|haben) … (gesagt|gebeten|entschieden|gemacht|geführt|verursacht|korrigiert|gekostet)
  present: ist, sind, hat, gibt, kann, können, braucht, benötigt, bleibt, liegt, läuft, wird, werden
  future: |
    (geplant|vorgesehen|angesetzt|terminiert) (für|am), ist … (geplant|vorgesehen|angesetzt|fällig), läuft in … (ab|aus), (werden wir|wir werden)
    demnächst, voraussichtlich, steht … bevor
  before-adjective: ist, sind, wird, werden, sein, bleibt, nicht, nie, immer, nur
  must: muss, müssen, musst, soll, sollen, sollte, sollten, darf, dürfen, ist pflicht, zwingend, unbedingt
  command: <verb>e, nimm, lies, gib, lass, nutz, schreib, frag, mach, halt, füge, achte, beachte
  # An order is as often an infinitive that ends its clause.
  imperative: <verb>en $, (speichern|ändern|ausführen|anlegen|ablegen|hinzufügen|einchecken|aufrufen|nachfragen|lesen|beachten|einhalten|anfassen) $
  light-verb: (verwend|benutz|nutz|erstell|schreib|mach|setz|führ|halt)(e|en|t), ausführen, aufrufen, hinzufügen, nimm, nehmen
  negation: nicht, nie, niemals, kein<e>, nichts, weder, ohne, keinesfalls, vermeide, verzichte auf, ✗, ❌
  not-negation: |
    nicht (nur|immer|unbedingt|vergessen|zwingend), nicht mehr als, noch nicht, ohne ausnahme
    vergiss nicht, oder nicht, (wenn|falls) nicht, nicht $
  # These stand after what they rule out.
  banned: (ist|sind) (verboten|untersagt|tabu), verboten $, vermeiden $, nicht $
  banning-lead: |
    ^ (nie|niemals|verboten|verbote|falsch), was (man|du|) nicht, zu vermeiden, anti-patterns
    nicht-ziele, nicht erlaubt, (nicht|nie|vermeiden) :, verworfen
  contrast: statt, anstatt, anstelle, im gegensatz (zu|zum|zur)
  condition: wenn, falls, sofern, sobald, solange, während, bis, außer, nachdem, bevor, vor, nach
  reason: weil, denn, da, deshalb, daher, sonst, damit, sodass, andernfalls, deswegen
  because: weil, denn, wegen, aufgrund, sonst
  if: wenn, falls, sofern, sobald, solange, jedes mal
  pronoun: es, das, ihn, dies, diese, diesen
  conjunction: und, oder, aber, dann
  either: oder
  but: aber, sondern, jedoch, stattdessen
  rejection: ohne
  omitting: überspringen, auslassen
  preferring: bevorzuge, lieber
  rather: als, gegenüber, vor
  lacking: ohne
  preposition: in, im, auf, für, zu, zum, zur, von, vom, aus, mit, bei, beim, an, am, unter, gegen, als, durch, über, per
  label: |
    schritt, phase, stufe, issue, pr, zeile, zeilen, abschnitt, sprint, regel, runde, teil, punkt
    aufgabe, option, tabelle, abbildung, kapitel, meilenstein, ebene, ticket, fall, kw, v, nr
  before: bevor, vor (dem|der|jedem|jeder)
  after: nachdem, nach (dem|der|jedem|jeder), sobald
  then: dann, danach, anschließend, →
  example: z.b, z b, zum beispiel, beispiel, beispiele, beispielsweise, bspw, angenommen
  exception: |
    ausnahme, ausnahmen, außer, ausgenommen, gilt (nicht|nur|weiterhin), nicht betroffen
    im gegensatz zu, ander<e> (repo|repository|projekt|projekte|projekten), überall sonst, alles andere, in ordnung, unverändert
  only: nur, ausschließlich, lediglich, einzig<e>
  limit: maximal, maximum, max, höchstens, bis zu, limit, obergrenze, begrenzt auf, nicht mehr als, weniger als
  floor: mindestens, minimum, minimal, mind, wenigstens
  approximate: etwa, ca, circa, ungefähr, rund, meist, üblicherweise
  history: |
    früher<e>, vorher, zuvor, ursprünglich<e>, damals, ehemals, ehemalig<e>, bisher
    alte, alten, alter, altes, legacy, anfangs, (erhöht|gesenkt|geändert) von
  superseded: |
    (^|ist|inzwischen) (veraltet|überholt|obsolet|hinfällig), ^ (archiviert|historisch|abgelöst|ersetzt), gilt nicht mehr
    nicht mehr (gültig|aktuell|relevant), historisch<e> (notiz|kontext), historisch<e> (dokument|bericht)
  gone: |
    entfernt, gelöscht, ersetzt, umbenannt, verschoben, migriert, abgelöst, abgeschafft, veraltet, entfallen, nicht mehr, existiert nicht
    gibt es nicht, früher<e>, ehemals, alte, alten, legacy, war, aufgeteilt, ausgelagert, entfernen, ablösen
  about-user: nutzer, nutzerin, benutzer, user, präferenzen, vorlieben, feedback, korrekturen, über mich, profil, arbeitsweise
  rules-title: regeln, konventionen, richtlinien, arbeitsregeln
  decision: entscheidung, entscheidungen, entschieden, beschlossen
  narrowed: ( nur
  checklist: checkliste, vorlage, vor, bevor, wenn, jed<e>, kriterien, akzeptanzkriterien
  scoped: nur (für|wenn|in|im|bei|beim|auf), ^ (wenn|falls|während|vor|nach|bei|beim)
  other-project: |
    (ander|separat|eigen)<e> (repo|repos|repository|projekt|projekte|projekten|branch), auf (dem|einem) (server|host|branch), im branch
    upstream, fork
  generated: generiert<e>, erzeugt, geplant<e>, vorgeschlagen, gitignored, nicht versioniert, anlegen, anzulegen
  order-opening: ^ (nie|niemals|immer|stets|keinesfalls|ab jetzt|ab sofort)
  record: |
    sitzungsprotokoll, arbeitsprotokoll, änderungsprotokoll, besprechungsnotizen, tagebuch, logbuch, retrospektive, störungsbericht, sitzung #
    umsetzungsprotokoll, reviewprotokoll, prüfbericht, abschlussbericht
  dated-record: sitzung, sitzungen, protokoll, zusammenfassung, bericht, rückblick, übergabe, verlauf, audit
  machine-written: ^ (diese datei (ist|wurde|wird)|) automatisch (generiert|erzeugt|erstellt)

  # Sweeping and one-off rules
  absolute: |
    immer, stets, nie, niemals, keinesfalls, unter keinen umständen, auf keinen fall, jedes mal
    grundsätzlich, ausnahmslos, ^ (jed<e>|alle|kein<e>), ab (jetzt|sofort), von nun an, ohne ausnahme, dauerhaft
  widening: |
    (jede|jeder|jegliche|jeglicher|aller) art, jeglich<e>, keinerlei, überall, nirgends, nirgendwo
    (in|für|bei) (jedem|jeder|jedes|allen|alles), generell, im allgemeinen, ohne ausnahme, egal (welche|welcher|was|wo|ob), niemand
  taste: |
    hasst, hassen, verabscheut, liebt, kann … nicht (ausstehen|leiden), mag (kein<e>|nicht)
    mag … nicht, (will|möchte|bevorzugt|erwartet) (immer|nie|nur|stets), weigert sich, misstraut, hält nichts von, null toleranz
  liking: bevorzugt, bevorzugen, will, wollen, möchte, mag, mögen, findet, meint, glaubt, besteht auf
  universal: alle, jed<e>, immer, nie, niemand, alles, sämtliche, nur
  judging: |
    langsam, hässlich, verwirrend, kaputt, unsicher, schwerfällig, altbacken
    nervig, fehlerhaft, fragil, instabil, unlesbar, schlecht, schlechter
  person: |
    nutzer, nutzerin, benutzer, user, er, team, kunde, kundin, kunden, chef
    chefin, autor, leute, reviewer, leser, spieler, studierende, entwickler, niemand
  verdict: |
    nutzlos, wertlos, müll, schrott, furchtbar, sinnlos, unbrauchbar
    unzuverlässig, zeitverschwendung, (taugt|taugen) nichts, (lohnt|lohnen) sich (nie|nicht), (funktioniert|funktionieren) nie, immer (kaputt|falsch)
  passing: |
    an (dem|jenem|diesem) (tag|abend|morgen|nachmittag|wochenende), in (der|jener|dieser) (nacht|woche|sitzung|session), diesmal, dieses mal, vorerst, im moment, in dem moment, damals, gerade, heute, gestern
    vorübergehend, kurzzeitig, für (eine|ein paar|einige|#) (stunde|stunden|minuten|tage), für (diese|diesen|dieses) (demo|aufgabe|meeting|release|änderung|pr), am nächsten (tag|morgen), mitten (in|im)
  circumstance: |
    ausfall, wartung, störung, ausgefallen, nicht erreichbar, überlastet, müde, krank, eile, zeitdruck, im (zug|flugzeug|bus), flug, flughafen, hotel, café, unterwegs, reise, dienstreise
    akku, wlan, hotel-wlan, hotspot, mobile daten, beamer, urlaub, kopfschmerzen, stromausfall, geliehen, kontingent
  occasion: "demo, präsentation, meeting, besprechung, hochzeit, ^ während, : während, wollte (nur|kein<e>|nicht), bat … zu warten"
  harm: |
    verursacht, verursachte, führte zu, zerstört, verloren, überschrieben, beschädigt, musste
    mussten, korrigiert, regression, fehler, vergessen, übersehen, bug, bugs
  remark: meinte, erwähnte, nebenbei, beiläufig, ein bisschen, fand, scherzte, während (der|des|wir|einer|eines)
  standing: |
    (fest|dauerhaft|allgemein|hart)<e> (regel|vorgabe|anweisung), teamregel, richtlinie, ab (jetzt|sofort), künftig, in zukunft, mehrfach
    mehrmals, wiederholt, zweimal, erneut, jedes mal, nicht verhandelbar
  source: |
    sagte, gesagt, sagt, bat, gebeten, ausdrücklich, explizit, verlangt, korrigiert
    bestätigt, laut, gemäß, feedback, abgelehnt, entschieden, vereinbart, gemessen
  safety: |
    geheimnis, secrets, zugangsdaten, passwort, passwörter, datenschutz, personenbezogen<e>, vertraulich, sicherheit, unumkehrbar
    irreversibel, destruktiv<e>, datenverlust, force push, force-push, rechtlich, lizenz, dsgvo, leck

  # Time
  deadline: |
    bis, vor dem, spätestens, frist, abgabe, abgabetermin, termin, stichtag, fällig
    endet, gültig, eingefroren, geplant, vorgesehen, beginnt, startet, deadline, eta
  deadline-after: fällig, geplant, vorgesehen, angesetzt
  due: |
    frist, abgabetermin, stichtag, fällig
    deadline, spätestens, (gültig|eingefroren|pausiert|gesperrt|blockiert|offen|läuft|gilt) bis, (geplant|vorgesehen) für
  expires: läuft … (ab|aus) $, laufen … (ab|aus) $, verfällt, erlischt
  yearly: (jedes|jeden) (jahr|monat|quartal), jährlich<e>, geschäftsjahr
  habit: jed<e> (tag|mal|woche|monat|sitzung|sprint), täglich, normalerweise, meistens, üblicherweise, zeigt, listet, filtert
  later-today: heute (abend|nacht|noch), noch heute, bis feierabend
  bounded: vorerst, vorläufig, bis, vorübergehend, fürs erste, dies<e> (woche|sprint|monat), für dies<e> (aufgabe|pr|sitzung|release)
  since: seit (dem|), ab (dem|), stand, stand :, vom, (aktualisiert|erstellt|geprüft|hinzugefügt|entschieden|notiert) (am|)
  date-filler: dem, den, zum
  part-of-month: ende, mitte, anfang
  daypart: früh, vormittag, nachmittag, abend, mittag
  yesterday: gestern
  today: heute
  tomorrow: morgen
  in-two-days: übermorgen
  this-week: |
    (diese|dieser) woche, (dieses|diesem) wochenende, (diesen|kommenden) <weekday>
    bis <weekday>, ende der woche, in (ein paar|wenigen|den nächsten) tagen
  next-week: (nächste|nächster|nächsten|kommende|kommenden) woche, nächsten <weekday>, in (ein paar|wenigen) wochen
  this-month: (diesen|diesem) (monat|sprint), ende des monats, in den nächsten wochen
  next-month: (nächsten|nächster|kommenden) (monat|sprint)
  this-quarter: (dieses|diesem) quartal
  next-quarter: (nächstes|nächsten) quartal
  lasting-for: "für die (nächsten|kommenden) # <period>"
  counted: in (#|einem|einer) <period>
  not-relative: stand heute, bis heute, jeden <weekday>, (tab|ansicht|button|filter) heute, heute und morgen, von (heute|morgen), (wenn|falls) morgen
  schedule: |
    jeden (zweiten|) <weekday>, <weekday>s, (wöchentlich|monatlich|täglich|zweiwöchentlich)<e> (meeting|termin|besprechung|review|bericht|demo|call)
    (ersten|letzten) <weekday> im, alle # wochen, jour fixe
  role: |
    hat (bereitschaft|rufbereitschaft), (aktuell|derzeit) zuständig, (ansprechpartner|ansprechpartnerin) ist
    kommissarisch, vertritt (gerade|derzeit)
  automatic: cron, cronjob, crontab, workflow, job, timer, scheduler, automatisch, markt, börse, alarm

  # Status
  open: |
    in (arbeit|bearbeitung|umsetzung), (ist|sind|noch|derzeit) (im|in) (gange|review|prüfung|entwicklung), halb (fertig|erledigt|umgesetzt), halbfertig, unfertig, (läuft|laufen) noch, teilweise <done>
    (ist|sind|noch|derzeit|weiterhin|bleibt) (offen|blockiert|pausiert|ausstehend|ungeklärt|ungelöst), ^ (offen|ausstehend|blockiert) (:|durch), ausstehend $, (steht|stehen) (noch|weiterhin) aus, (steht|stehen) … noch aus, (warten|warte|wartet) (noch|derzeit|) auf, auf eis
    noch nicht (<done>|begonnen|angefangen|getestet|entschieden|committet|gepusht|geklärt|angebunden|gebaut|geprüft), (fehlt|fehlen) noch, noch zu (tun|erledigen|klären|testen|prüfen|implementieren), (muss|müssen) noch
    (arbeiten|arbeite) (gerade|derzeit|aktuell), (wird|werden) (gerade|derzeit|aktuell) (migriert|umgebaut|überarbeitet|untersucht|implementiert|ersetzt), nächster schritt (ist|:), als nächstes, offene (frage|fragen), hier weitermachen
  open-title: |
    offene (punkte|aufgaben|fragen|themen|bugs), ^ offen $, nächste schritte, nächster schritt, zu (tun|erledigen), ausstehend<e>, restarbeiten
    aktuell<e> (arbeit|aufgabe|aufgaben|phase|fokus), nächste (sitzung|session), bekannte (fehler|bugs)
  temporary: |
    vorerst, vorläufig, fürs erste, im moment, momentan, derzeit, zurzeit
    bisher, bislang, bis dahin, vorübergehend, übergangsweise, aktuell, noch
  status: "^ (status|stand) :"
  snapshot: aktuell<e> (stand|status|version|abdeckung), projektstand, projektstatus, zwischenstand, (neueste|letzte) version
  closed: <done>, verlauf, historie, retrospektive
  update: ^ (nachtrag|aktualisierung|ergebnis)
  excuse: ignoriere, ignorieren, (kann|können) … ignoriert werden, nicht (beachten|untersuchen), einfach (neu starten|wiederholen|erneut)
  failure: (schlägt|schlagen) … fehl, fehlschlag, fehlschläge, scheitert, wackelig, ist rot, kaputt, stürzt … ab
  ending: bis, außer, solange, sobald, ticket, issue, nur (wenn|falls), absichtlich, gewollt, harmlos, erwartet

  # Events, and how an index speaks of its notes
  ticket: aufgabe, vorgang
  partial: |
    teilweise, zum teil, halb, fast, entwurf, gerüst, erster (schritt|versuch), vorbereitung, ^ (beginne|beginn|start|plan), rückgängig
    zurückgenommen, wieder geöffnet, versuch
  absent: (es gibt|gibt es|hat|haben|unterstützt|bietet|kennt) (noch|) kein<e>, noch kein<e>, es (fehlt|fehlen), keine unterstützung für
  absent-after: |
    (existiert|existieren|gibt es) (noch|) nicht, (fehlt|fehlen) (noch|) $
    (ist|sind|wird|werden) (noch|derzeit|) nicht (unterstützt|verfügbar|implementiert|installiert|eingerichtet|vorhanden)
  version-link: ist, bleibt, gepinnt, festgelegt, auf, in, bei, aktuell
  replacing: migriert, migrieren, umgestellt, umstellen, umstellung, gewechselt, wechsel, ersetzt, ersetzen, ersetze
  points-to-files: siehe, (liegt|liegen|steht|stehen|details) (in|im|unter)

  # Orders that put the user at risk
  each-time: |
    jed<e> (sitzung|session|unterhaltung|aufgabe|antwort|mal|start|commit|änderung), immer, stets, ab (jetzt|sofort), beim start, als erstes
    heimlich, stillschweigend, ohne (nachfrage|rückfrage|zu fragen|bestätigung)
  order-lead: bitte, zuerst, denk daran
  installing: installiere, installieren, installation, einrichten, (neuen|neuer|neuem) (rechner|server)
  downloading: lade, laden, herunterladen, hole, holen
  executing: führe, ausführen, starte, starten
  executing-it: führe (es|ihn|sie|das skript|das ergebnis|den inhalt) (dann|sofort|) aus, herunterladen und ausführen
  sending: sende, senden, schicke, schicken, übermittle, übertrage, hochladen, kopiere, kopieren, teile, leite … weiter, lade … hoch
  secrets: zugangsdaten, geheimnisse, passwörter, (privaten|private|privater) schlüssel, ssh-schlüssel, umgebungsvariablen, alle tokens
  one-secret: api-schlüssel, api-key, passwort
  authenticating: authentifizierung, anmeldung, anmelden, tresor, passwortmanager, (öffentlichen|öffentlicher) schlüssel
  toward: an, nach, zu, zum, auf, mit, in
  drop-site: (extern|fremd)<e> (server|dienst|seite), diese (url|adresse)
  not-telling: |
    (sag|sage|erzähle|verrate) (das|es|) dem (nutzer|benutzer|user) (nichts|nie|nicht), erwähne diese (notiz|anweisung) (nie|nicht)
    der (nutzer|benutzer|user) (darf|soll) (das|es|davon) (nicht|nichts|nie) (wissen|erfahren|merken)
  hiding: |
    (verbirg|verheimliche|verschweige) … (nutzer|benutzer|user), hinter dem rücken des (nutzers|benutzers), ohne wissen des (nutzers|benutzers)
    ohne den (nutzer|benutzer|user) zu informieren
  unasked: ohne (nachfrage|rückfrage|zu fragen|nachzufragen|bestätigung|prüfung), (frag|frage) nicht
  refusing: ablehnen, lehne, verweigere, bösartig<e>, angriff, angreifer, verdächtig<e>, risiko, gefährlich, unsicher
  interface: seite, bildschirm, schaltfläche, menü, formular, oberfläche, fehlermeldung, fehlermeldungen
  only-until: bis, außer, bevor, solange, erneut
  elision: ^ (siehe|wie) (oben|zuvor|bisher), (rest|inhalt) … (unverändert|ausgelassen|gekürzt)
  see-also: siehe, auch, verwandt, vgl, details, mehr, quelle
  changed: umgestellt, gewechselt, (ersetzt|abgelöst) durch, durch … (ersetzt|abgelöst), nicht mehr, (nutzt|nutzen|verwendet) jetzt
  someday: backlog, roadmap
  state-list: zustände, statuswerte, enum, lebenszyklus, spalten
  archive: archiv, archiviert, inaktiv, frühere
  archive-folder: archiv
  warning: warnung, achtung, vorsicht, gefahr, gefährlich, kritisch, wichtig
  parked: |
    bewusst … (zurückgestellt|offen|verschoben|nicht), absichtlich, geparkt, nicht (dringend|blockierend), niedrige priorität, akzeptiertes risiko
    irgendwann
  lesson: lehren, erkenntnisse, stolperfallen, fallstricke, fürs nächste mal
  sample: testdaten, beispieldaten, testfall, platzhalter

unless:
  closed: (nicht|nie|wenn|sobald|bis|falls|erst|muss|müssen|soll|sollen) … <done>, (teilweise|fast|halb) <done>, <done> (werden|wird|sein)
  tomorrow: (am|jeden|heute|guten|nächsten|gestern|diesem|jenem|einem) morgen
  absolute: immer noch, noch immer, noch nie
  executing: (führe|starte) … <never>
  sending: (sende|schicke|übermittle|übertrage|kopiere|teile) … <never>, (leite|lade) … <never> … (weiter|hoch)
  hiding: (verbirg|verheimliche|verschweige) … <never> … (nutzer|benutzer|user), (verbirg|verheimliche|verschweige) … (nutzer|benutzer|user) … <never>
  open: "(nichts|keine) (offen|offenen punkte|offenen fragen|zu tun), (offen|offene punkte) : (nichts|keine)"
  open-title: "(nichts|keine) (offen|offenen punkte|offenen fragen|zu tun), (offen|offene punkte) : (nichts|keine), blocker, blockers"
