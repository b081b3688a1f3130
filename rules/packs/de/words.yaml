# German. docs/languages.md explains each key.
locale: de
decimal-comma: true
plain-letters: äae, öoe, üue, ßss
abbreviations: z.b, z, b, bzw, ca, d.h, u.a, ggf, evtl, inkl, usw, vgl, nr, bzgl, max, min, mind, sog, okt, dez
inner-stops:
  - '(?<=\d)\.\s+(?:Jan|Feb|Mär|Maer|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)'
  - '(?<=\d\.\d\d)\.\s+[a-zäöü(]'
dates:
  - '(?<![\w.])(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?=\s+[a-zäöü(]|[,)])'
english-cues: >-
  open, open-title, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: Stand
writes:
  only: nur
  rules: Arbeitsregeln
  more: Weitere Notizen
  more-other: Sonstige Notizen
  more-finished: Abgeschlossene Arbeit
  about-finished: Abgeschlossene oder überholte Arbeit, aus dem Index ausgelagert
  about-more: Einträge, die ausgelagert wurden, damit der Index kurz bleibt
labels:
  why: warum, grund, begründung, hintergrund, kontext, anlass, wieso, ursache
  how: anwendung, wie anwenden, wie anzuwenden, so anwenden, wie, umsetzung, vorgehen, in der praxis
  claim: regel, fakt, entscheidung, stand, hinweis, zusammenfassung, lektion, präferenz

stop-words: >-
  ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim benutze benutzen bereits bevor bin bis bitte
  bzw da dabei dafür damit dann darf das dass dazu dem den denn der des dich die dies diese diesem diesen dieser dieses dir doch dort
  du durch dürfen ein eine einem einen einer eines er erst es etwa etwas falls für gegen gibt haben hat hatte hier ich ihm ihn ihr
  ihre im immer in ins ist jede jedem jeden jeder jedes jetzt kann kein keine keinem keinen keiner können man mehr mein mich mir mit
  muss müssen nach nachdem nicht nichts nie niemals noch nur nutze nutzen nutzt ob oder ohne per schon sehr sein seine seit sich sie
  sind so soll sollen sollte sondern sonst sowie statt stets über um und uns unser unsere unter verwende verwenden verwendet viel vom
  von vor während war waren warum was weil welche wenn wer werden wie wieder will wir wird wo worden wurde wurden zu zuerst zum zur danach
synonyms: |
  ordner verzeichnis, repository repo, löschen entfernen, maximal höchstens limit obergrenze, prüfen überprüfen validieren
  erstellen erzeugen anlegen generieren, ändern bearbeiten anpassen, ausführen starten, speichern ablegen, nutzer benutzer user
  deployment deployen ausrollen, bestätigung freigabe zustimmung, senden schicken
units:
  ms: millisekunde millisekunden
  percent: prozent
  character: zeichen spalten
months:
  1: jan
  2: feb
  4: apr
  8: aug
  9: sep sept
  10: okt
  11: nov
  12: dez
weekdays:
  0: montags
  1: dienstags
  2: mittwochs
  3: donnerstags
  4: freitags
  5: samstags
  6: sonntags
alternatives:
  scope: debug, release, staging, production prod produktion, dev entwicklung, ci, windows, linux, macos, ios, android, mobil, desktop
  side: links, rechts
  edge: oben, unten
  order: aufsteigend, absteigend
  indentation: tabs tabulatoren, leerzeichen
  letters: großbuchstaben, kleinbuchstaben
  theme: hell helle helles, dunkel dunkle dunkles
  switch: aktiviert eingeschaltet, deaktiviert ausgeschaltet
  need: verpflichtend erforderlich, optional
  access: öffentlich, privat
  path: absolute absolut, relative relativ
  colour: blau blaue, grün grüne, rot rote, orange, gelb gelbe, lila, grau graue
  language: englisch, deutsch, französisch, spanisch
# The name is that of the English pack, so that the two meet.
