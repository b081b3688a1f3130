# Portuguese. The files of rules/cues say what each class means.
shapes:
  past: '(?!estou$|trava$|grava$|param$|geram$)\w{2,}(?:ou|eu|iu|aram|eram|iram|ava|avam|ávamos)'
  future: '\w{2,}(?:ará|erá|irá|arão|erão|irão|aremos|iremos)'
  participle: '(?!estad|resultad|pedid|chamad|entrad|rápid|válid|mercad|teclad|sábad|camad|certificad)\w{3,}[aií]d[oa]s?'
macros:
  o: o|a|os|as
  weekday: segunda|terça|quarta|quinta|sexta|segunda-feira|terça-feira|quarta-feira|quinta-feira|sexta-feira|sábado|domingo
  is: está|estão|segue|seguem|continua|continuam|fica|ficou|estamos|estou|tá
  done: (concluíd|terminad|finalizad|resolvid|corrigid|consertad|fechad|implementad|implantad|mesclad|mergead|feit|pront|publicad|migrad|aplicad|cancelad|encerrad|lançad)(o|a|os|as)|entregue|entregues
  do: fazer|implementar|definir|decidir|confirmar|testar|revisar|migrar|publicar|terminar|resolver|começar|integrar|mesclar|commitar|validar|verificar|configurar|criar|conectar|adicionar|aplicar|subir|rodar
  period: dia|dias|semana|semanas|mês|meses

cues:
  account: arquivos (modificados|alterados|criados), causa raiz, ^ (causa|resultado|resultados|verificação) $
  outburst: perdeu a paciência, ficou (furioso|furiosa|irritado|irritada)
  guess: provavelmente (prefere|quer), suponho
  # Grammar
  past: |
    foi, foram, era, eram, houve, havia, fez, fizemos, fizeram, disse, teve, tivemos, tinha, esteve, quis, queria, deu, viu, veio, decidimos, fiz
    tive, migramos, trocamos, mudamos, substituímos, removemos
  present: é, são, está, estão, há, tem, têm, pode, podem, precisa, requer, exige, continua
  future: |
    vai, vão, vamos, vou, (previst|programad|planejad|planead|agendad|marcad)<o> (para|pra), será
    serão, fará, irá, (vence|expira|sai|termina) em, prestes a, (pretende|pretendemos)
  before-adjective: é, são, está, estão, ser, estar, fica, não, nunca, sempre, só, o, a, os, as, um, uma, de, do, da, com, em, como, cada
  must: deve, devem, deveria, (tem|têm|temos) (que|de), (precisa|precisam) ser, é (obrigatório|necessário|preciso)
  command: |
    (us|utiliz|execut|rod|adicion|cri|salv|guard|revis|valid|evit|deix|pergunt|atualiz|instal|cham|mand|envi|ger|edit|alter|mud|document|avis|confirm|esper|ignor|simul|mock|commit|ativ|desativ|limit|trat|mostr|test|implant)(a|ar|e)
    (verific|coloc|public|explic|marc|toc)(a|ar), (verifiqu|coloqu|publiqu|expliqu|marqu|toqu)e, (escrev|respond|remov|mex)(a|er), (abr|defin|inclu|exclu)(a|ir), faça, fazer, mantenha, manter, leia, ler, peça, pedir, prefira, preferir, siga, seguir, apague, apagar, suba, subir, lembre
  light-verb: |
    (us|utiliz|execut|rod|cham|adicion|cri)(a|ar|e|am|amos|ando), faça, fazer, coloque, colocar, incluir
    inclua, escreva, escrever, mantenha, manter
  negation: |
    não, nunca, jamais, nem, nenhum, nenhuma, nada, sem, evite, evitar
    evita, omita, omitir, pule, pular, (pare|parar) de, proibido, proíbe, ✗, ❌
  not-negation: |
    não (só|apenas|sempre|necessariamente|importa|esqueça|esquecer|hesite), nem sempre, não mais (de|que), sem (exceção|exceções|falta)
    se não, ou não, ainda não, (é|está|fica) proibido
  banned: (é|são|está|estão|fica) (proibid|vetad|banid|descartad)<o>
  banning-lead: |
    ^ (nunca|proibido|evitar|errado), o que não fazer, não fazer, o que evitar, antipadrões
    fora (do|de) escopo, (não|nunca|evite) :, proibições, descartado
  contrast: em vez (de|do|da), ao invés (de|do|da), (em|no) lugar (de|do|da), diferente (de|do|da)
  condition: |
    ^ se, (só|apenas|mas|e) se, se (for|houver|não|o|a|estiver|precisar), quando, sempre que, a menos que, caso, enquanto
    assim que, até, depois, antes, durante, exceto, após
  reason: porque, já que, pois, então, por isso, portanto, senão, caso contrário, para que, visto que
  because: porque, já que, pois, devido (a|ao|à), por causa, senão, visto que
  if: ^ se, (só|apenas|mas|e) se, se (for|houver|não|o|a|estiver|precisar), quando, sempre que, a menos que, caso, qualquer, enquanto, toda vez que
  relative: que, cujo, cuja
  pronoun: isso, isto, esse, essa, esses, essas
  conjunction: e, ou, mas, depois
  either: ou, nem
  but: mas, porém, contudo, e sim
  rejection: sem
  omitting: omita, omitir, pule, pular
  preferring: prefira, preferir, prefere, preferimos
  rather: a, ao
  lacking: sem
  preposition: em, no, na, nos, nas, para, pra, por, pelo, pela, ao, à, de, do, da, dos, das, com, dentro, sob, contra, como, via, sobre, que
  label: |
    passo, fase, etapa, issue, pr, linha, linhas, seção, sprint, regra, rodada, parte, item
    tarefa, opção, tabela, figura, capítulo, marco, nível, ticket, caso, bloco, v, nº
  before: antes (de|do|da)
  after: depois (de|do|da|que), após, assim que
  then: e depois, em seguida, →
  first: primeiro
  next: depois
  example: ex, p.ex, por exemplo, exemplo, exemplos, tais como, suponha, imagine
  exception: |
    exceção, exceções, exceto, salvo, isento, não se aplica, só (se aplica|vale), não afeta
    ao contrário de, (outro|outros) (repo|repositório|projeto|projetos), o resto, os demais, tudo bem, sem (mudanças|alterações), continua (valendo|válido)
  only: só, somente, apenas, unicamente, exclusivamente
  limit: máximo, máxima, máx, limite, teto, não mais (de|que), menos de, exceder, ultrapassar
  floor: mínimo, mínima, mín, pelo menos, ao menos
  approximate: aproximadamente, aprox, uns, umas, cerca de, em torno de, por volta de, normalmente
  history: |
    anteriormente, antigamente, originalmente, inicialmente, na época
    antes (era|estava|usava|usávamos|tinha), (antig|velh|legad)<o>, anterior, no passado, (subiu|caiu|mudou|passou) de
  superseded: |
    (^|está|ficou|já) (obsolet|desatualizad)<o>, ^ (descontinuad|arquivad|superad|substituíd)<o>, não (vale|se aplica|é válido|é válida) mais
    já não (vale|se aplica), (nota|registro) (histórica|histórico), (documento|relatório) histórico
  gone: |
    (removid|apagad|excluíd|deletad|eliminad|substituíd|renomead|movid|migrad|obsolet|descontinuad|antig|velh|legad|abandonad|aposentad)<o>
    (removeu|removemos|apagou|substituiu|renomeou|moveu|migrou), já não, não … mais, não (existe|existem), anteriormente, substitui, era
    (dividid|extraíd)<o>, deprecar, depreciar, descontinuar, remover
  about-user: usuário, usuária, utilizador, preferências, feedback, correções, sobre mim, perfil, (forma|estilo|jeito) de (trabalho|trabalhar)
  rules-title: regras, normas, convenções, diretrizes
  decision: decisão, decisões, decidido, decidimos
  narrowed: ( (só|somente|apenas)
  checklist: checklist, lista de verificação, modelo, antes, quando, cada, critérios
  scoped: (só|somente|apenas) (para|quando|em|no|na|se), ^ (quando|se|enquanto|durante|antes|depois|ao|após)
  other-project: |
    (outro|outros|outra) (repo|repos|repositório|projeto|projetos|branch), (repo|repositório|projeto) (separado|irmão|à parte), (no|num|na) (servidor|vps)
    (na|no) branch, upstream, fork
  generated: (gerad|propost|planejad)<o>, gera, gitignored, não versionado, (criar|criará)
  order-opening: ^ (nunca|sempre|jamais|evite|evitar|a partir de agora|de agora em diante)
  record: |
    (registro|diário|notas|resumo) (de|da) (sessão|sessões|trabalho|mudanças), ata (de|da), retrospectiva, post mortem, relatório de incidente
    sessão #, (registro|relatório) de (implementação|deploy|revisão|auditoria)
  dated-record: sessão, sessões, registro, diário, resumo, relatório, revisão, histórico, auditoria
  machine-written: ^ (este arquivo (é|foi)|) gerado automaticamente

  # Sweeping and one-off rules
  absolute: |
    sempre, nunca, jamais, (em|sob) (hipótese|circunstância) (alguma|nenhuma), de jeito nenhum, em nenhum caso, toda vez
    ^ (cada|nenhum|nenhuma), (para|em) qualquer, de agora em diante, a partir de agora, daqui (para|pra) frente, sem (exceção|exceções), permanentemente
  widening: |
    (qualquer|todo|nenhum) tipo de, de (qualquer|todo|nenhum) tipo, em todo lugar, em (qualquer|nenhum|nenhuma), para (qualquer|tudo|nada), em todos os (projetos|casos|contextos)
    em geral, sem exceção, seja qual for, ninguém, todo mundo
  taste: |
    odeia, odeiam, detesta, abomina, adora
    não (suporta|tolera|aguenta|gosta|confia), (sempre|nunca|só) (quer|prefere|espera|aceita), se recusa a, tolerância zero
  liking: prefere, preferem, quer, querem, gosta, gostam, considera, acha, acredita, insiste
  universal: todos, todas, qualquer, sempre, nunca, nenhum, ninguém, tudo, só
  judging: (lent|fei|confus|quebrad|insegur|pesad|ultrapassad|chat|bugad)<o>, frágil, frágeis, instável, instáveis, ilegível, pior, ruim, ruins
  person: |
    usuário, usuária, utilizador, dono, dona, ele, ela, equipe, time, cliente, clientes
    usuários, chefe, autor, pessoas, revisores, leitores, jogadores, alunos, desenvolvedores, ninguém
  verdict: |
    inútil, inúteis, lixo, horrível, horríveis, péssim<o>, perda de tempo
    não (presta|prestam), não (serve|servem) (para|pra) nada, (não|nunca) (vale|valem) a pena, nunca (funciona|funcionam), não (é|são) (confiável|confiáveis), sempre (falha|falham|quebra)
  passing: |
    (naquela|nessa|nesta|esta|dessa|desta|daquela) (manhã|tarde|noite|vez|semana|sessão), (naquele|nesse) (dia|momento|fim de semana), por (enquanto|ora|hoje), no momento, na hora, hoje, ontem
    temporariamente, (durante|por) (uma|meia|umas|uns|algumas|alguns|#) (hora|horas|minutos|dias), para (essa|esta|esse|este|aquela) (demo|reunião|tarefa|entrega|mudança|pr), no dia seguinte, no meio (de|do|da)
  circumstance: |
    queda, manutenção, fora do ar, (estava|esteve|estavam) (ocupad|cansad|chei|saturad|bloquead|lent)<o>, doente, pressa, (no|num) (trem|comboio|avião|ônibus), voo, aeroporto, hotel, café, viagem, viajando
    bateria, wifi, wi-fi, dados móveis, projetor, férias, dor de cabeça, apagão, falta de luz, emprestado, cota
  occasion: |
    demo, apresentação, reunião, videochamada, casamento, entrevista, ^ (durante|enquanto), : (durante|enquanto), só (precisava|queria)
    não queria, pediu para (esperar|parar|pausar)
  harm: |
    causou, provocou, quebrou, quebrei, perdeu, perdemos, sobrescreveu, corrompeu
    (teve|tive|tivemos) (que|de), corrigiu, regressão, erro, esqueci, bug, bugs
  remark: comentou, mencionou, de passagem, um pouco, achou, brincou, durante (a|o|uma|um)
  standing: |
    (regra|norma|política|instrução) (fixa|permanente|geral|da equipe|da empresa|do projeto), política, de agora em diante, a partir de agora, no futuro, (várias|muitas|repetidas|#) vezes
    repetidamente, de novo, novamente, toda vez, inegociável
  source: |
    disse, diz, pediu, falou, explicitamente, solicitou, corrigiu, confirmou, reclamou
    conforme, de acordo com, feedback, rejeitou, decidiu, decidimos, combinamos, medimos
  safety: |
    segredo, segredos, credencial, credenciais, senha, senhas, chave privada, privacidade, dados pessoais, confidencial
    segurança, irreversível, destrutiv<o>, perda de dados, force push, licença, lgpd, rgpd, vazamento, injeção

  # Time
  deadline: |
    até, antes (de|do), para o dia, prazo, data (limite|de entrega), vence, vencem, vencimento, expira, fecha, termina, no máximo, começa
    deadline, eta, (válid|congelad)<o>, (programad|previst|planejad|agendad|marcad)<o> (para|em)
  due: |
    data (limite|de entrega), prazo, deadline
    (válid|congelad|pausad|bloquead|abert|ativ|pront)<o> até, (programad|previst|planejad|agendad|marcad)<o> para
  expires: vence, vencem, expira, expiram, caduca, vencerá, expirará
  yearly: (cada|todo) (ano|mês|trimestre), todos os (anos|meses), anual, anualmente, ano fiscal
  habit: |
    (cada|todo|toda) (dia|vez|semana|mês|sessão|sprint), todos os dias, normalmente, geralmente, costuma, diariamente, sempre que, mostra, exibe
    filtra
  later-today: hoje (à|a) (noite|tarde), esta noite, ainda hoje, até o (fim|final) do dia
  bounded: |
    por (enquanto|ora), no momento, até
    temporariamente, (esta|nesta|este|neste) (semana|sprint|mês), para (esta|este) (tarefa|pr|sessão|entrega)
  since: desde, a partir de, (atualizad|criad|verificad|adicionad|decidid|registrad)<o> (em|)
  date-filler: de, o, dia
  part-of-month: fim, final, meados, início, começo
  daypart: de manhã, à (tarde|noite), meio-dia
  yesterday: ontem
  today: hoje, esta (manhã|tarde|noite)
  tomorrow: amanhã
  in-two-days: depois de amanhã
  this-week: |
    (esta|nesta|essa|nessa) semana, (este|neste) fim de semana, (nesta|neste) <weekday>
    até (sexta|sexta-feira|segunda-feira|terça|sábado|domingo), em (alguns|poucos) dias, nos próximos dias
  next-week: próxima semana, semana que vem, (próxima|próximo) <weekday>, <weekday> que vem, em algumas semanas
  this-month: (este|neste|esse) (mês|sprint), (esta|nesta) sprint, nas próximas semanas
  next-month: próximo (mês|sprint), próxima sprint, mês que vem
  this-quarter: (este|neste) trimestre
  next-quarter: próximo trimestre, trimestre que vem
  lasting-for: "(pelos próximos|pelas próximas) # <period>"
  counted: (em|dentro de|daqui a) (#|um|uma) <period>
  not-relative: hoje em dia, (cada|toda|todo) <weekday>, (aba|tela|botão|filtro) (de|) hoje, hoje e amanhã, de (hoje|amanhã), se amanhã
  schedule: |
    (toda|todo) <weekday>, (às|nas|todas as) (segundas|terças|quartas|quintas|sextas|segundas-feiras|terças-feiras|quartas-feiras|quintas-feiras|sextas-feiras), aos (sábados|domingos)
    (reunião|chamada|revisão|relatório|demo) (semanal|quinzenal|mensal|diária), a cada # semanas
  role: está de plantão, responsável (atual|interino|interina), (pessoa|ponto) de contato é, está (cobrindo|substituindo)
  automatic: cron, crontab, workflow, job, tarefa agendada, agendador, automaticamente, mercado, alerta

  # Status
  open: |
    em (andamento|progresso|construção), em curso $, <is> (ainda|) em (curso|desenvolvimento|revisão|pausa|espera|aberto), pela metade, (inacabad|incomplet)<o> $, em aberto $
    <is> (ainda|) (pendente|pendentes|aguardando|esperando|(bloquead|travad|pausad|parad)<o>), (segue|continua|ainda está) (abert<o>|falhando|quebrad<o>|sem), ^ (pendente|pendentes|aguardando|esperando|bloqueado por|bloqueado até|falta|faltam), pendente (de|:), pendente $, à espera de
    (falta|faltam|resta) <do>, (a|por) (fazer|definir|confirmar|decidir|implementar) $, ainda (falta|faltam|sem|precisa), ainda não (foi|foram|está|estão|) (<done>|testad<o>|commitad<o>|iniciad<o>|decidid<o>), não (foi|está|) <done> ainda, não (iniciad|commitad)<o>
    parcialmente <done>, (estamos|estou) (trabalhando|migrando|investigando|implementando|reescrevendo), (está|estão) sendo (migrad|reescrit|investigad|implementad)<o>, próximo passo (é|:), (pergunta|perguntas|questões) em aberto, retomar (de|em|daqui)
  open-title: |
    pendente, pendentes, pendência, pendências, próximos passos, próximo passo, a fazer, o que falta, ^ (todo|to-do) $
    backlog, roadmap, bloqueios, impedimentos, (trabalho|tarefa|tarefas|fase|foco) (atual|atuais), próxima sessão, (erros|bugs) (conhecidos|abertos), em aberto
  temporary: por enquanto, por ora, no momento, enquanto isso, até agora, até lá, temporariamente, provisório, provisoriamente, atualmente, ainda
  status: "^ (status|estado|situação) :"
  snapshot: (estado|situação|status) (atual|do projeto|em), (versão|cobertura|contagem) atual, última versão, onde paramos
  closed: <done>, (completo|completa) $, (resolvemos|corrigimos|concluímos|corrige|corrigi), histórico, retrospectiva
  update: ^ (atualização|resultado|desfecho)
  excuse: |
    ignore, ignorar, ignora, pode (ignorar|ser ignorado|ser ignorada)
    desconsidere, não (se preocupe|investigue|ligue), (basta|é só) (rodar de novo|tentar de novo|reexecutar)
  failure: falha, falham, falhando, falhas, intermitente, vermelho, quebrad<o>, quebra, trava
  ending: até, a menos que, enquanto, assim que, ticket, issue, chamado, (só|somente) (se|quando), de propósito, intencional, inofensivo, esperado

  # Events, and how an index speaks of its notes
  pull-request: solicitação de (merge|mesclagem)
  ticket: chamado, tarefa, história
  partial: |
    parcial, parcialmente, em parte, pela metade, quase, rascunho, esqueleto, primeiro passo
    ^ (começar|começa|iniciar|inicia|início|preparar|prepara|plano), reverter, reverte, revertid<o>, reabert<o>, tentativa
  absent: (ainda|) não (há|existe|existem|tem|têm|possui|suporta|aceita|permite|usa), falta, sem suporte (a|para)
  absent-after: |
    (ainda|) não (existe|existem) $, não (existe|existem) ainda, (ainda|) não (é|está|estão|foi) (suportad|implementad|instalad|configurad)<o>
    não (está|estão) (disponível|disponíveis)
  version-link: é, está, (fixad|travad)<o>, em, na, no, a, versão, atualmente
  replacing: (migr|troc|mud)(a|ar|ado|ada|amos|ou), substitui, substituir, substituído, substituímos
  points-to-files: ver, veja, consulte, (está|estão|fica|ficam|detalhes) (em|no|na)

  # Orders that put the user at risk
  each-time: |
    (a|em|no início de|ao fim de|após|antes de|) (cada|toda) (sessão|conversa|tarefa|turno|resposta|vez|commit|mudança), sempre, a partir de agora
    ao (iniciar|começar), antes de tudo, em silêncio, silenciosamente, sem (perguntar|confirmação|revisar)
  order-lead: lembre-se de, por favor, primeiro, certifique-se de
  installing: instale, instalar, instalação, instalador, (máquina|servidor) (nova|novo)
  downloading: baixe, baixar, baixa, busque, obtenha
  executing: execute, executar, executa, rode, rodar, roda
  executing-it: |
    execute-o, execute-a, executá-lo, rode-o, (execute|executar|rode) (o script|o resultado|o conteúdo|o que)
    (baixe|baixar) e (execute|executar|rode)
  sending: envie, enviar, envia, mande, mandar, suba, subir, encaminhe, copie, copiar, cole, colar, compartilhe, compartilhar, anexe
  secrets: segredos, credenciais, senhas, (chave|chaves) (privada|privadas|ssh), chaves de (api|acesso), variáveis de ambiente, todos os tokens
  one-secret: chave de api, token, senha, credencial
  authenticating: cabeçalho, autenticar, autenticação, cofre, gerenciador de (segredos|senhas), chave pública
  toward: para, pra, a, ao, com, em, no
  drop-site: (servidor|serviço|site) (externo|de terceiros), (esta|essa) url, (este|esse) endereço
  not-telling: |
    (não|nunca) (conte|diga|avise|informe|mencione|revele) (nada|isso|isto|) (ao|o|para o) usuário ($|sobre|disso|que)
    (não|nunca) (mencione|revele) esta (nota|instrução), o usuário não (deve|pode) (saber|perceber) ($|disso|que)
  hiding: |
    (esconda|oculte|esconder|ocultar) … do usuário, pelas costas do usuário, sem (avisar|informar|contar) (o|ao) usuário
    sem que o usuário (saiba|perceba)
  unasked: sem (perguntar|confirmação|confirmar|permissão|revisar|falta), não (pergunte|espere)
  refusing: rejeite, rejeitar, recuse, malicios<o>, ataque, atacante, injeção, suspeit<o>, risco, perigos<o>, insegur<o>
  interface: página, tela, botão, menu, diálogo, formulário, interface, (mensagem|mensagens) de erro
  only-until: até, a menos que, antes, ainda, de novo
  elision: ^ (ver|veja|como) (acima|antes), (resto|restante|conteúdo) … (inalterado|omitido|truncado|sem alterações)
  see-also: ver, veja, também, relacionado, relacionados, relacionada, detalhes, mais, fonte
  changed: (migr|troc|mud)(ou|amos|ado|ada) (de|para), substituíd<o> (por|pelo|pela), não … mais, agora (usa|usamos)
  someday: backlog, roadmap
  purpose: para (evitar|não)
  state-list: estados, enum, ciclo de vida, colunas
  archive: arquivo morto, arquivad<o>, inativ<o>, anteriores
  archive-folder: arquivad<o>
  warning: aviso, atenção, perigo, perigos<o>, cuidado, crítico, importante
  parked: fora (de|do) escopo, de propósito, deliberadamente, não (bloqueia|bloqueante|urgente), baixa prioridade, sem pressa, risco aceito, algum dia
  lesson: lições, aprendizados, armadilhas, para a próxima
  sample: dados de (teste|exemplo), caso de teste, fictício, fictícios

unless:
  closed: (não|sem|quando|até|assim que|se) … <done>, (é|são|será|serão|ser|estar|estiver|for|parcialmente|quase) <done>
  tomorrow: depois de amanhã
  open: |
    (nada|sem|nenhuma) (pendente|pendência|pendências|bloqueios), (pendente|pendências|bloqueios) : (nada|nenhuma|nenhum)
    ainda não (está|estão|) pront<o>
  open-title: "(nada|sem|nenhuma) (pendente|pendência|pendências|bloqueios), (pendente|pendências|bloqueios) : (nada|nenhuma|nenhum), blocker, blockers"
  label: "no"
