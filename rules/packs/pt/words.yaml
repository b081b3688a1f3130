# Portuguese. docs/languages.md explains each key.
locale: pt
decimal-comma: true
plain-letters: áa, àa, âa, ãa, ée, êe, íi, óo, ôo, õo, úu, çc
abbreviations: ex, p.ex, aprox, sr, sra, dra, pág, núm, máx, mín, obs, fev, abr, ago
# Not `open-title`: "todo" is a Portuguese word.
english-cues: >-
  open, closed, superseded, failure, record, dated-record, update,
  review-outcome, parked, lesson, label, pull-request, ticket, stage, pending, finished, partial, defect, release, given-up-after, drop-site, authenticating
as-of: em
writes:
  only: somente
  rules: Regras de trabalho
  more: Mais notas
  more-other: Outras notas
  more-finished: Trabalho concluído
  about-finished: Trabalho concluído ou substituído, retirado do índice
  about-more: Entradas retiradas do índice para mantê-lo curto
labels:
  why: por quê, por que, porquê, motivo, razão, contexto, origem, justificativa
  how: como aplicar, como, como usar, quando aplicar, na prática
  claim: regra, fato, facto, decisão, estado, nota, resumo, lição, preferência

stop-words: >-
  a à às agora ainda além algo algum alguma alguns antes ao aos apenas após aqui as assim até bem cada com como contra da das de
  dela dele dentro depois desde dessa desse desta deste deve devem deveria do dos durante e é ela elas ele eles em enquanto então
  entre era eram essa essas esse esses esta está estão estamos estar estava este estes eu faça faz fazer foi for foram há isso isto
  já jamais lá lhe mais mas me mediante menos mesma mesmo meu minha muito na nada não nas nem nenhum nenhuma nessa nesse nesta neste
  no nos nós nossa nosso num numa nunca o onde os ou outra outras outro outros para pela pelas pelo pelos pode podem pois por porque
  pra precisa pro qual qualquer quando que quem quer são se seja sem sempre sendo ser será seu seus sido só sob sobre somente sua
  suas também tem têm ter tinha toda todas todo todos tudo um uma umas uns usa usam usamos usando usar use utilizar utilize vai vão vez via você
synonyms: |
  pasta diretório, repositório repo, arquivo ficheiro, apagar excluir remover deletar eliminar, máximo limite teto, teste test tests
  verificar checar conferir validar, criar gerar, modificar editar alterar mudar, executar rodar, salvar guardar armazenar
  deploy implantação, branch ramo, erro falha, começar iniciar, confirmação aprovação permissão, enviar mandar, usuário utilizador
not-numbers: cento
units:
  ms: milissegundo milissegundos
  character: caractere caracteres colunas
months:
  1: jan
  2: fev
  4: abr
  6: jun
  7: jul
  11: nov
weekdays:
  0: segundas-feiras
  1: terça terças terças-feiras
  2: quartas quartas-feiras
  3: quintas quintas-feiras
  4: sextas sextas-feiras
  5: sábados
  6: domingos
alternatives:
  scope: debug, release, staging homologação, production prod produção, dev desenvolvimento, ci, windows, linux, macos, ios, android, mobile, desktop
  side: esquerda esquerdo, direita direito
  order: crescente ascendente, decrescente descendente
  indentation: tabulações tabs, espaços
  letters: maiúsculas, minúsculas
  theme: claro, escuro
  switch: ativado ativada habilitado habilitada, desativado desativada desabilitado desabilitada
  need: obrigatório obrigatória, opcional
  access: público pública, privado privada
  path: absoluto absolutos, relativo relativos
  colour: azul azuis, verde verdes, vermelho vermelha, laranja, amarelo amarela, roxo, cinza
  language: inglês, português, espanhol, francês, alemão
# The name is that of the English pack, so that the two meet.
