# Spanish. docs/languages.md explains each key.
locale: es
decimal-comma: true
plain-letters: áa, ée, íi, óo, úu, üu, ñn
abbreviations: ej, p.ej, aprox, sr, sra, dra, pág, núm, máx, mín, ene, abr, ago, dic
# Not `open-title`: "todo" is a Spanish word.
english-cues: >-
  open, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: a fecha de
writes:
  only: solo
  rules: Reglas de trabajo
  more: Más notas
  more-other: Otras notas
  more-finished: Trabajo terminado
  about-finished: Trabajo terminado o sustituido, sacado del índice
  about-more: Entradas sacadas del índice para que siga siendo breve
labels:
  why: por qué, porqué, motivo, razón, contexto, origen, justificación, por qué importa
  how: cómo aplicar, cómo aplicarlo, cómo aplicarla, cómo se aplica, cómo, cómo usar, cuándo aplicar, en la práctica
  claim: regla, hecho, decisión, estado, nota, resumen, lección, preferencia

stop-words: >-
  a además ahora al algo algún alguna algunas alguno algunos allí ante antes aquí así aun aún aunque bajo bien cada casi como cómo
  con contra cual cuál cuales cualquier cuando cuándo de debe deben debería debes del dentro desde después donde dónde durante e el
  él ella ellas ellos en entonces entre era eran es esa esas ese eso esos esta está están estaba estaban estamos estar estas este
  esté esto estos favor fue fueron ha había haber hace hacen hacer hacia han has hasta hay haz hagas he hemos jamás la las le les lo
  los luego más me mediante menos mi mientras mis misma mismo mucho muy nada necesita ni ningún ninguna ninguno no nos nuestra
  nuestro nunca o otra otras otro otros para pero poco por porque puede pueden pues que qué quien quiere se sea sean según ser será
  si sí sido siempre sigue siguen sin sino sobre solo sólo son su sus tal también tampoco tan tanto te tener tiene tienen toda
  todas todavía todo todos tras tu tus u un una unas uno unos usa usan usando usar use uses usamos utiliza utilizar utilices va van
  vez vía y ya yo
synonyms: |
  carpeta directorio, repositorio repo, archivo fichero, borrar eliminar quitar, máximo límite tope, prueba test tests
  comprobar verificar validar, crear generar, modificar editar cambiar, ejecutar correr lanzar, guardar almacenar
  despliegue desplegar deploy, rama branch, error fallo, empezar comenzar iniciar, confirmación aprobación permiso, enviar mandar
units:
  ms: milisegundo milisegundos
  percent: porciento
  character: carácter caracteres columnas
  px: píxel píxeles
months:
  1: ene
  2: feb
  4: abr
  6: jun
  7: jul
  9: sep sept
  10: oct
  11: nov
  12: dic
weekdays:
  5: sábados
  6: domingos
alternatives:
  scope: debug, release, staging preproducción, production prod producción, dev desarrollo, ci, windows, linux, macos, ios, android, móvil, escritorio
  side: izquierda izquierdo, derecha derecho
  edge: arriba, abajo
  order: ascendente, descendente
  indentation: tabuladores tabulaciones tabs, espacios
  letters: mayúsculas, minúsculas
  theme: claro, oscuro
  switch: activado activada habilitado habilitada, desactivado desactivada deshabilitado deshabilitada
  need: obligatorio obligatoria, opcional
  access: público pública, privado privada
  path: absoluta absolutas, relativa relativas
  colour: azul azules, verde verdes, rojo roja rojos, naranja, amarillo amarilla, morado, gris
  language: inglés, español castellano, portugués, francés, alemán, catalán
# The name is that of the English pack, so that the two meet.
