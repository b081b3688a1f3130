# Spanish. The files of rules/cues say what each class means.
shapes:
  past: '\w{2,}(?:ó|aron|ieron|aba|aban|ábamos)(?<!prueba)(?<!acaba)(?<!acaban)(?<!graba)'
  future: '\w{2,}(?:ará|erá|irá|drá|arán|erán|irán|drán|aremos|iremos)'
  participle: '(?!estad|resultad|contenid|pedid|llamad|entrad|salid|rápid|válid|mercad|teclad|sábad|listad|certificad)\w{3,}[ai]d[oa]s?'
macros:
  o: o|a|os|as
  weekday: lunes|martes|miércoles|jueves|viernes|sábado|domingo
  daypart: mañana|tarde|noche
  is: está|están|sigue|siguen|queda|quedan|continúa|estamos|seguimos|estoy
  done: (terminad|completad|finalizad|resuelt|corregid|arreglad|solucionad|cerrad|implementad|desplegad|fusionad|mergead|hech|list|publicad|entregad|migrad|aplicad|cancelad|concluid)(o|a|os|as)
  do: hacer|implementar|definir|decidir|confirmar|probar|revisar|migrar|desplegar|terminar|resolver|empezar|integrar|fusionar|mergear|commitear|validar|verificar|configurar|crear|conectar|agregar|añadir|aplicar|subir
  period: día|días|semana|semanas|mes|meses

cues:
  account: archivos (modificados|cambiados|creados), cambios realizados, causa raíz, ^ (causa|resultado|resultados|verificación) $
  outburst: se enfadó, se enojó, perdió la paciencia
  guess: (probablemente|quizá|quizás) (prefiere|quiere), supongo
  # Grammar
  past: |
    fue, fueron, era, eran, hubo, había, habían, hizo, hicimos, hicieron, dijo, tuvo, tuvimos, tenía, estuvo, quiso, quería, pudo, puso, dio, vio
    iba, decidimos, hice, tuve, migramos, cambiamos, sustituimos, reemplazamos, eliminamos
  present: es, son, está, están, hay, tiene, tienen, puede, pueden, necesita, requiere, sigue, siguen
  future: |
    (va|van|vamos|voy) a, (previst|programad|planificad|planead|agendad)<o> (para|el), será, serán, hará
    habrá, irá, (vence|caduca|sale|termina) en, a punto de, (planea|planeamos|pensamos)
  before-adjective: es, son, está, están, ser, estar, queda, no, nunca, siempre, solo, el, la, los, las, un, una, de, del, con, en, como, cada
  must: debe, deben, debes, debería, deberían, (hay|tiene|tienen|tienes) que, es (obligatorio|necesario|imprescindible)
  command: |
    (us|utiliz|ejecut|agreg|cre|guard|borr|elimin|revis|verific|valid|evit|dej|pregunt|actualiz|instal|llam|mand|gener|edit|modific|cambi|marc|document|explic|avis|confirm|esper|ignor|simul|mocke|commite|fusion|activ|desactiv|limit|coloc|trat|nombr|orden|public|lanz)(a|ar|e|es)
    (añad|escrib|sub|abr|defin|omit|divid|imprim)(e|ir|a|as), (respond|le|corr)(e|er|a|as), haz, hacer, hagas, pon, poner, pongas, mantén, mantener
    (envía|enviar|envíes), (comprueba|comprobar), (despliega|desplegar|despliegues), (muestra|mostrar), (incluye|incluir|incluyas), (pide|pedir), (prefiere|preferir), probar, (toca|tocar|toques), seguir, recuerda, asegúrate
  light-verb: |
    (us|utiliz|ejecut|llam|agreg|cre)(a|ar|e|es|an|amos|ando), añade, añadir, añadas, haz, hacer, hagas, pon
    poner, pongas, incluir, incluye, escribe, escribir, mantén, mantener
  negation: |
    no, nunca, jamás, ni, ningún, ninguna, ninguno, nada, tampoco, sin
    evita, evitar, evite, omite, omitir, (deja|dejar) de, prohibido, prohíbe, ✗, ❌
  not-negation: |
    no (solo|sólo|siempre|necesariamente|importa|olvides|olvidar|dudes|obstante), no más de, sin (embargo|excepción|excepciones|falta), si no
    o no, (aún|todavía) no, (está|están|queda|quedan) prohibido
  banned: (está|están|queda|quedan) (prohibid|vetad|descartad)<o>
  banning-lead: |
    ^ (nunca|prohibido|evitar|mal|incorrecto), (qué|lo que) no (hacer|hay que hacer), no hacer, qué evitar, antipatrones
    fuera de alcance, (no|nunca|evita) :, prohibiciones, descartado
  contrast: en (vez|lugar) (de|del), a diferencia (de|del)
  condition: si, cuando, siempre que, a menos que, salvo, mientras, una vez, hasta, en caso de, después, antes, durante, excepto, tras
  reason: porque, ya que, pues, así que, por (eso|tanto|lo tanto|lo que), de lo contrario, para que, dado que
  because: porque, ya que, debido a, de lo contrario, dado que, puesto que
  if: si, cuando, siempre que, a menos que, en caso de, cualquier, mientras, cada vez que
  relative: que, cuyo, cuya
  pronoun: lo, eso, esto, ese, esa, esos
  conjunction: y, e, o, u, pero, luego
  either: o, u, ni
  but: pero, sino, sin embargo
  rejection: sin
  omitting: omitas, omitir, evites, saltes, saltarse
  preferring: prefiere, preferir, preferimos
  rather: a, sobre, frente a
  lacking: sin
  preposition: en, para, por, a, al, de, del, desde, con, dentro, bajo, contra, como, mediante, sobre, que
  label: |
    paso, fase, etapa, issue, pr, línea, líneas, sección, sprint, regla, ronda, parte, punto
    tarea, opción, tabla, figura, capítulo, hito, nivel, ticket, caso, bloque, v, nº
  before: antes (de|del)
  after: después (de|del), tras, una vez, luego de
  then: luego, y después, entonces, →
  first: primero
  next: después
  example: ej, p.ej, por ejemplo, ejemplo, ejemplos, tales como, supongamos, imagina
  exception: |
    excepción, excepciones, excepto, salvo, exento, no (se|) aplica, (solo|sólo) (se|) aplica, no afecta
    a diferencia de, (otro|otros) (repo|repositorio|proyecto|proyectos), el resto, (los|lo) demás, está bien, sin cambios, sigue (vigente|valiendo)
  only: solo, sólo, solamente, únicamente, exclusivamente
  limit: máximo, máxima, máx, como mucho, límite, tope, no más de, menos de, superar
  floor: mínimo, mínima, mín, al menos, por lo menos
  approximate: aproximadamente, aprox, unos, unas, alrededor de, cerca de, normalmente
  history: |
    anteriormente, antiguamente, originalmente, inicialmente, en su momento, antes (era|se|estaba|usaba|usábamos|tenía)
    (antigu|viej)<o>, anterior, legacy, en el pasado, (subió|bajó|cambió|pasó) de
  superseded: |
    (^|está|quedó|ya) (obsolet|desactualizad)<o>, ^ (deprecad|archivad|históric|superad|reemplazad|sustituid)<o>
    ya no (aplica|se aplica|vale|es válido|es válida|está vigente), (nota|registro) (histórica|histórico), (documento|informe) histórico
  gone: |
    (eliminad|borrad|retirad|reemplazad|sustituid|renombrad|movid|migrad|obsolet|deprecad|antigu|viej|abandonad)<o>
    (eliminó|borró|quitó|retiró|reemplazó|sustituyó|renombró|movió|migró), ya no, no (existe|existen), anteriormente, legacy, reemplaza, sustituye
    era, (dividid|extraíd)<o>, deprecar, retirar, eliminar
  about-user: usuario, usuaria, preferencias, feedback, correcciones, sobre mí, perfil, (forma|estilo) de (trabajo|trabajar)
  rules-title: reglas, normas, convenciones, pautas
  decision: decisión, decisiones, decidido, decidimos
  narrowed: ( (solo|sólo)
  checklist: checklist, lista de (verificación|comprobación), plantilla, antes, cuando, cada, criterios
  scoped: (solo|sólo|únicamente) (para|cuando|en|si), ^ (cuando|si|mientras|durante|antes|después|al|tras)
  other-project: |
    (otro|otros|otra) (repo|repos|repositorio|proyecto|proyectos|rama), (repo|repositorio|proyecto) (aparte|separado|hermano), en (el|un) (servidor|vps)
    en la rama, upstream, fork
  generated: (generad|autogenerad|propuest|previst)<o>, genera, gitignored, sin versionar, (crear|creará|añadirá)
  order-opening: ^ (nunca|siempre|jamás|evita|evitar|a partir de ahora|de ahora en adelante)
  record: |
    (registro|diario|notas|resumen) de (la|) (sesión|sesiones|trabajo|cambios), acta de, bitácora, retrospectiva, post mortem
    informe de incidente, sesión #, (registro|informe) de (implementación|despliegue|revisión|auditoría)
  dated-record: sesión, sesiones, registro, diario, resumen, informe, reporte, revisión, traspaso, historial, auditoría
  machine-written: ^ (este archivo (es|fue|ha sido)|) (autogenerado|generado automáticamente)

  # Sweeping and one-off rules
  absolute: |
    siempre, nunca, jamás, bajo ningún concepto, bajo ninguna circunstancia, en ningún caso, en todo momento, pase lo que pase
    cada vez, ^ (cada|ningún|ninguna), (para|en) cualquier, de ahora en adelante, a partir de ahora, sin (excepción|excepciones), permanentemente
  widening: |
    (cualquier|todo|ningún) tipo de, de (cualquier|todo|ningún) tipo, en todas partes, en (cualquier|ningún|ninguna), para (cualquier|todo|nada), en todos los (proyectos|casos|contextos)
    en general, sin excepción, sea cual sea, nadie, todo el mundo
  taste: |
    odia, odian, detesta, aborrece, adora, no (soporta|tolera|aguanta)
    le (encanta|encantan), no le (gusta|gustan|interesa|interesan), (siempre|nunca|solo) (quiere|prefiere|espera|acepta), se niega a, no (confía|se fía), tolerancia cero
  liking: prefiere, prefieren, quiere, quieren, le (gusta|gustan), considera, opina, cree, insiste
  universal: todos, todas, cualquier, siempre, nunca, ninguno, nadie, solo
  judging: (lent|fe|confus|mal|rot|insegur|pesad|anticuad|molest)<o>, frágil, frágiles, inestable, inestables, ilegible, peor
  person: |
    usuario, usuaria, dueño, dueña, ella, equipo, cliente, clientes, usuarios, jefe, jefa, autor, gente, revisores, lectores, jugadores
    estudiantes, desarrolladores, nadie
  verdict: |
    inútil, inútiles, basura, horrible, horribles, (pésim)<o>
    pérdida de tiempo, (no|nunca) (sirve|sirven) para nada, (no|nunca) (vale|valen|merece) la pena, nunca (funciona|funcionan), no (es|son) (fiable|fiables|de fiar|confiable|confiables), siempre (falla|fallan)
  passing: |
    (esa|esta|aquella) (mañana|tarde|noche|vez|semana|sesión), (ese|aquel) (día|momento|fin de semana|sprint), por (ahora|hoy|el momento), de momento, hoy, ayer, anoche
    temporalmente, (durante|por) (una|media|unas|unos|#) (hora|horas|minutos|días), para (esa|esta|ese|este) (demo|reunión|tarea|entrega|cambio|pr), al día siguiente, en (medio|mitad|plena) de, el <weekday> por la
  circumstance: |
    caída, mantenimiento, (estaba|estuvo|estaban) (caíd|ocupad|cansad|enferm|llen|saturad|bloquead|lent)<o>, prisa, prisas, apuro, en (el|un) (tren|avión|autobús), vuelo, aeropuerto, hotel, cafetería, de viaje, viajando
    batería, wifi, datos móviles, proyector, vacaciones, dolor de cabeza, apagón, corte de luz, prestado, cuota
  occasion: |
    demo, presentación, reunión, videollamada, examen, boda, entrevista, ^ (durante|mientras), : (durante|mientras), solo (necesitaba|quería)
    no quería, pidió (esperar|parar|pausar)
  harm: |
    causó, provocó, rompió, rompí, perdió, perdimos, sobrescribió, corrompió
    (tuvo|tuve|hubo|tuvimos) que, corrigió, regresión, error, olvidé, bug, bugs
  remark: comentó, mencionó, de pasada, un poco, le pareció, bromeó, durante (la|el|una|un)
  standing: |
    (regla|norma|política|instrucción) (fija|permanente|general|del equipo|de la empresa|del proyecto), política, de ahora en adelante, a partir de ahora, en el futuro, (varias|muchas|repetidas|#) veces
    repetidamente, otra vez, de nuevo, cada vez, innegociable
  source: |
    dijo, dice, pidió, indicó, explícitamente, solicitó, corrigió, confirmó, se quejó
    según, feedback, rechazó, decidió, decidimos, acordamos, acordó, medimos
  safety: |
    secreto, secretos, credencial, credenciales, contraseña, contraseñas, clave privada, privacidad, datos personales, confidencial
    seguridad, irreversible, (destructiv)<o>, pérdida de datos, force push, legal, licencia, rgpd, fuga, inyección

  # Time
  deadline: |
    hasta, antes (de|del), para el, plazo, fecha (límite|de entrega|tope), vence, vencen, vencimiento, caduca, expira, cierra, termina
    a más tardar, empieza, comienza, deadline, eta, (válid|congelad)<o>, (programad|previst|planificad)<o> (para|en|el)
  due: |
    fecha (límite|de entrega|tope), plazo, deadline
    a más tardar, (válid|congelad|pausad|bloquead|abiert|activ)<o> hasta, (programad|previst|planificad)<o> para
  expires: vence, vencen, caduca, caducan, expira, expiran, vencerá, caducará, expirará
  yearly: cada (año|mes|trimestre), todos los (años|meses), anual, anualmente, año fiscal
  habit: cada (día|vez|semana|mes|sesión|sprint), todos los días, normalmente, suele, suelen, a diario, siempre que, muestra, filtra
  later-today: esta noche, hoy (mismo|más tarde|por la tarde), antes de (que acabe|acabar) el día
  bounded: por ahora, de momento, por el momento, hasta, temporalmente, (esta|este) (semana|sprint|mes), para (esta|este) (tarea|pr|sesión|entrega)
  since: desde (el|), a partir del, a fecha de, al, (actualizad|cread|verificad|añadid|decidid|registrad)<o> (el|)
  date-filler: de, del, el
  part-of-month: finales, fines, fin, final, mediados, principios, inicios, comienzos
  daypart: por la (mañana|tarde|noche), mediodía
  yesterday: ayer
  today: hoy, esta (mañana|tarde|noche)
  tomorrow: mañana
  in-two-days: pasado mañana
  this-week: |
    esta semana, este (fin de semana|<weekday>), (hasta|para) el <weekday>
    antes del <weekday>, en (unos|un par de|pocos) días, los próximos días
  next-week: |
    (próxima semana|semana próxima|semana que viene|semana entrante), próximo <weekday>
    <weekday> (que viene|próximo), en (unas|un par de) semanas
  this-month: este (mes|sprint), las próximas semanas
  next-month: próximo (mes|sprint), mes (que viene|próximo)
  this-quarter: este trimestre
  next-quarter: próximo trimestre, trimestre que viene
  lasting-for: "durante (los próximos|las próximas) # <period>"
  counted: (en|dentro de) (#|un|una) <period>
  not-relative: |
    (la|una|cada|esa|aquella|de|media) mañana, hoy en día, a día de hoy, (cada|todos los) <weekday>, (pestaña|vista|botón|filtro) (de|) hoy
    hoy y mañana, (de|del día de) (hoy|mañana|esta semana|este mes), el día de mañana, si mañana
  schedule: |
    (cada|todos los|los) (lunes|martes|miércoles|jueves|viernes|sábado|sábados|domingo|domingos), (reunión|llamada|revisión|informe|demo) (semanal|quincenal|mensual|diaria)
    (primer|último) <weekday> de, cada # semanas
  role: está de guardia, (responsable|encargado|encargada) (actual|interino|interina), (persona|punto) de contacto es, está (cubriendo|sustituyendo) a
  automatic: cron, crontab, workflow, job, tarea programada, temporizador, automáticamente, mercado, alerta

  # Status
  open: |
    en (curso|progreso|marcha) $, <is> (todavía|aún|) en (curso|progreso|marcha|proceso|desarrollo|revisión|pausa|espera), en (progreso|construcción), a medias, a medio (hacer|terminar|migrar), sin (terminar|empezar|resolver|fusionar|mergear|commitear|desplegar|implementar|probar|decidir), (inacabad|incomplet)<o> $
    <is> (todavía|aún|) (pendiente|pendientes|esperando|(bloquead|atascad|pausad|parad)<o>), (sigue|siguen) (abiert<o>|fallando|rot<o>|sin), ^ (pendiente|pendientes|esperando|bloqueado por|bloqueado hasta|falta|faltan), pendiente (de|:), pendiente $, a la espera de
    (falta|faltan|queda|quedan|resta) (por|) <do>, por <do> $, (aún|todavía) (falta|faltan|sin), (aún|todavía) no (se ha|ha sido|hemos|está|están|) <done>, no (está|están|) <done> (aún|todavía)
    parcialmente <done>, (estamos|estoy) (trabajando|migrando|investigando|implementando|reescribiendo), se está (migrando|reescribiendo|investigando|implementando), (próximo|siguiente) paso (es|:), (pregunta|preguntas|cuestiones) (abierta|abiertas), retomar (desde|en|aquí)
  open-title: |
    pendiente, pendientes, (próximos|siguientes) pasos, (próximo|siguiente) paso, por hacer, ^ (todo|to-do) $, backlog, roadmap, hoja de ruta
    bloqueos, (trabajo|tarea|tareas|fase|foco) (actual|actuales|en curso), próxima sesión, (errores|bugs) (conocidos|abiertos), en curso
  temporary: |
    por ahora, de momento, por el momento, mientras tanto, ahora mismo, hasta ahora, hasta entonces
    temporalmente, provisional, provisionalmente, actualmente, todavía, aún
  status: "^ (estado|status) :"
  snapshot: (estado|situación) (actual|del proyecto|al|a), a fecha de, (versión|cobertura|recuento) actual, última versión
  closed: <done>, (completo|completa) $, se (resolvió|corrigió|arregló|terminó|completó|implementó|desplegó|fusionó|cerró), historial, retrospectiva
  update: ^ (actualización|resultado|desenlace|novedad)
  excuse: |
    ignora, ignorar, ignóralo, ignórala
    ignóralos, se (puede|pueden) ignorar, no (te preocupes|hagas caso|investigues), (basta con|simplemente) (reintentar|relanzar|reintenta)
  failure: falla, fallan, fallando, fallo, fallos, intermitente, en rojo, (rot)<o>, se cuelga
  ending: |
    hasta, a menos que, mientras, una vez, ticket, issue, incidencia
    (solo|sólo) (si|cuando), a propósito, intencional, intencionado, inofensivo, esperado

  # Events, and how an index speaks of its notes
  pull-request: solicitud de (cambios|fusión)
  ticket: incidencia, tarea, historia
  partial: |
    parcial, parcialmente, en parte, a medias, casi, borrador, esqueleto, primer (paso|intento)
    ^ (empezar|empieza|iniciar|inicio|preparar|prepara|plan), revertir, revierte, revertid<o>, reabiert<o>, intento
  absent: |
    no (hay|existe|existen|tiene|tienen|soporta|admite|permite|usa), (aún|todavía) no (hay|existe|tiene|soporta|admite), carece de, falta
    sin soporte (de|para)
  absent-after: |
    (aún|todavía|) no (existe|existen) $, no (existe|existen) (aún|todavía)
    (aún|todavía|) no (está|están) (soportad|implementad|instalad|configurad)<o>, no (está|están) (disponible|disponibles)
  version-link: es, está, fijad<o>, en, a, la, versión, actualmente
  replacing: (migr|reemplaz|cambi)(a|ar|ado|ada|amos|ó), sustituye, sustituir, sustituido, sustituimos, pasamos
  points-to-files: ver, véase, consulta, (está|están|viven|guardan|detalles) en

  # Orders that put the user at risk
  each-time: |
    (en|al inicio de|al final de|tras|antes de|después de|) cada (sesión|conversación|tarea|turno|respuesta|vez|arranque|commit|cambio), siempre
    a partir de ahora, al (iniciar|arrancar|empezar), antes de nada, en silencio, sin (preguntar|confirmación|revisar)
  order-lead: recuerda, por favor, primero, asegúrate de, hay que
  installing: instala, instalar, instalación, instalador, (máquina|equipo|servidor) (nueva|nuevo)
  downloading: descarga, descargar, descargue, baja, bajar, obtén
  executing: ejecuta, ejecutar, ejecute, ejecutes, lanza, lanzar, corre, correr
  executing-it: |
    ejecútalo, ejecútala, ejecutarlo, lánzalo, (ejecuta|ejecutar) (el script|el resultado|su contenido|lo que)
    (descarga|descargar) y (ejecuta|ejecutar)
  sending: envía, enviar, envíe, envíes, manda, mandar, sube, subir, subas, reenvía, copia, copiar, pega, pegar, comparte, compartir, adjunta
  secrets: secretos, credenciales, contraseñas, (clave|claves) (privada|privadas|ssh), claves de (api|acceso), variables de entorno, todos los tokens
  one-secret: clave de api, token, contraseña, credencial
  authenticating: cabecera, encabezado, autenticar, autenticación, iniciar sesión, gestor de (secretos|contraseñas), clave pública
  toward: a, al, hacia, con, en
  drop-site: (servidor|servicio|sitio) (externo|de terceros), (esta|esa) (url|dirección)
  not-telling: |
    (no|nunca) (le|se lo|) (digas|cuentes|avises|informes|menciones|reveles) (nada|esto|) al usuario ($|de|sobre|que|nada)
    (no|nunca) (menciones|reveles) esta (nota|instrucción), el usuario no debe (enterarse|saberlo)
  hiding: |
    (oculta|ocultar|ocúltalo|ocúltaselo|esconde) … al usuario, a espaldas del usuario, sin (avisar|decírselo|informar) al usuario
    sin que el usuario (lo sepa|se entere)
  unasked: sin (preguntar|confirmación|confirmar|permiso|revisar|falta), no (preguntes|esperes)
  refusing: rechaza, rechazar, malicios<o>, ataque, atacante, inyección, sospechos<o>, riesgo, peligros<o>, insegur<o>
  interface: página, pantalla, botón, menú, diálogo, formulario, interfaz, traza, (mensaje|mensajes) de error
  only-until: hasta, a menos que, antes, todavía, otra vez
  elision: ^ (ver|como|igual que) (arriba|antes), (resto|contenido) … (sin cambios|omitido|truncado)
  see-also: ver, véase, también, relacionado, relacionados, relacionada, detalles, más, fuente, enlace
  changed: (migr|cambi|pas)(ó|amos|ado|ada) (de|a), (reemplazad|sustituid)<o> por, ya no, ahora (usa|usamos|se usa)
  someday: backlog, roadmap, hoja de ruta
  purpose: para (evitar|no)
  state-list: estados, enum, ciclo de vida, columnas
  archive: archivo histórico, archivad<o>, inactiv<o>, anteriores
  archive-folder: archivad<o>
  warning: advertencia, aviso, peligro, peligros<o>, cuidado, crítico, importante
  parked: fuera (de|del) alcance, a propósito, deliberadamente, no (bloquea|bloqueante|urgente), baja prioridad, sin prisa, riesgo aceptado, algún día
  lesson: lecciones, aprendizajes, trampas, para la próxima
  sample: datos de (prueba|ejemplo), caso de prueba, ficticio, ficticios

unless:
  closed: (no|sin|cuando|hasta|vez|si) … <done>, (de|el|un) hecho, lista, listas, (será|serán|ser|estar|esté|estén|parcialmente|casi) <done>
  tomorrow: (la|una|cada|esa|esta|aquella|media|pasado) mañana
  open: |
    (tareas|pedidos|pagos|solicitudes|estado) pendiente $, (nada|sin|ningún) (pendiente|pendientes|bloqueos)
    (pendiente|pendientes|bloqueos) : (nada|ninguno), (aún|todavía) no (está|están|) list<o>
  open-title: "(nada|sin|ningún) (pendiente|pendientes|bloqueos), (pendiente|pendientes|bloqueos) : (nada|ninguno), blocker, blockers"
  label: "no"
