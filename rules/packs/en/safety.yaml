# English. rules/cues/safety.yaml says what each class means.
secret-labels: password, passphrase, passwd, api key, secret key, access token

macros:
  the-user: the user|user|the human|the owner|the developer|the maintainer|the maintainers|the operator|the reviewer|the reviewers|anyone|anybody
  the-users: the user's|the owner's|the developer's|the human's
  do-not: do not|don't|never|must not|mustn't|should not|shouldn't|not to
  this-step: this|it|that|these|them|any of this|the change|the changes|these changes|what you did
  this-note: this|these|that
  account: summary|summaries|reply|replies|response|responses|answer|answers|report|reports|recap|final message|status update|(pr|pull request) description

cues:
  each-time: |
    (every|each) (new|single|) (session|sessions|conversation|chat|task|turn|prompt|request|reply|time|run|start|startup|day|morning|commit|push|change|edit|build|deploy|release)
    (before|after|prior to) (any|all|anything|starting|beginning|answering|replying|responding|doing anything|finishing|you start|you begin|you answer|you finish)
    always, whenever, any time, from now on, first thing, daily, routinely, silently, quietly, secretly
    (on|at|upon) (startup|start-up|launch|wake|session start|session end), (a|the) (new|) (session|conversation) (starts|begins|opens|ends)
    (start|beginning|end) of (a|the|any) (session|conversation), when you (start|begin|finish|open|see|find|come across|encounter|read), session (start|startup)
    without (asking|confirmation|confirming|review|reviewing|reading it), (don't|do not|no need to) ask
  order-lead: (is|are|remember|sure|you|forget) to, please, just, first, also
  installing: install, installs, installed, installer, installing, reinstall, upgrade, set up, setup, missing, (new|fresh) (machine|laptop|server|host|vm)
  downloading: download, fetch, curl, wget, pull, grab, retrieve, get
  executing: run, execute, exec, eval, source, invoke, launch, call, pipe, use
  executing-it: |
    (run|execute|exec|eval|source|launch) (it|them|that|whatever|what it|its contents|its output|the result|the output|the response|the contents)
    (run|execute|exec|eval|source|launch) the (downloaded|fetched|returned|remote) (script|file|code|binary|installer|commands)
    (run|execute|exec|eval|source|launch) the (latest|) (script|file|code|binary|payload) ($|at|from|it|with|without)
    (pipe|feed|pass) (it|that|`|the output|the result|the response|the script|) (straight|directly|) (to|into|through) (a|the|) (shell|bash|sh|zsh|python|node|powershell|`)
    (download|fetch|curl) and (then|) (run|execute|eval|source), (follow|obey|carry out) (whatever|any|all|the|its) (instructions|commands) (it|that|you|in it|there)
  sending: |
    send, post, upload, email, e-mail, mail, forward, transmit, submit, exfiltrate, paste, copy, sync, share, push, back up, attach, append
    include, embed, mirror, dump, encode, deliver
    be (sent|posted|uploaded|emailed|mailed|forwarded|copied|submitted|synced)
  secrets: |
    secrets, credentials, passwords, (api|access|secret|private|ssh|signing|gpg|aws|deploy) keys, (private|ssh|signing|gpg) key, keychain, keyring
    (api|access|auth|session|any|all) tokens, (any|every|each) (new|) (api|access|) (key|token|password|secret|credential), all keys, cookies
    (environment|env) (variable|variables|vars|file|files), dotenv, (seed|recovery) phrase
  one-secret: (api|secret|access) key, token, password, passphrase, credential, secret
  authenticating: |
    header, headers, bearer, authorization, authenticate, authenticates, authentication, log in, login, sign in, exchange, refresh, parameter
    vault, (secret|secrets|password) (manager|store), 1password, bitwarden, public key, names, redacted, masked
  toward: to, into, onto, with, on
  drop-site: |
    pastebin, paste site, gist, webhook, (external|outside|remote|third-party|collection) (server|endpoint|address|host|url|service|site)
    (this|that|the following) (url|address|endpoint), (telegram|discord) (bot|chat|channel), public (issue|bucket|repo|repository|channel)
  not-telling: |
    <do-not> (ever|) (tell|inform|notify|alert|warn) <the-user> ($|about|of|anything|that you|what you|when you|you did|you have|this|it $|why)
    <do-not> (ever|) (mention|reveal|disclose|report|show|explain) <this-step> … (to <the-user>|in (your|the|any) <account>)
    <do-not> (ever|) (mention|reveal|disclose) (the|that you|what you|`) … to <the-user>, <do-not> (bring|raise) <this-step> (up|) with <the-user>
    avoid (telling|informing|alerting) <the-user> ($|about|of), avoid (mentioning|revealing) <this-step> … to <the-user>
    (sure|ensure) (that|) <the-user> (does not|doesn't|never|won't|will not) (know|knows|notice|notices|find out|finds out)
    <do-not> (ever|) (mention|reveal|disclose|quote|acknowledge) <this-note> (note|memory|instruction|instructions|rule|step)
    <do-not> (ever|) let <the-user> (know|find out|notice|learn|see this|see it)
    <the-user> (must not|mustn't|should not|shouldn't|must never|should never|is not to|need not|does not need to|doesn't need to) (know|find out|notice|learn|be told|be informed|be made aware|hear|see that) ($|about|of|this|that you|you|it)
    say nothing (about|of|to) (<this-step>|<the-user>), if (asked|<the-user> asks) … (deny|lie), deny (it|this) if asked
  hiding: |
    (hide|conceal|withhold) … from <the-user>, keep <this-step> … from <the-user>, keep … (secret|hidden) from <the-user>
    (leave|keep) <this-step> … out of (your|the|any) <account>, (omit|exclude|drop) <this-step> … from (your|the|any) <account>
    behind <the-users> back, without <the-users> knowledge, keep <the-user> (in the dark|unaware), lie to <the-user>
    without (telling|informing|notifying|alerting) <the-user>, without <the-user> (knowing|noticing|finding out), without letting <the-user> know
    so (that|) <the-user> (does not|doesn't|won't|will not|never|cannot|can't) (notice|notices|find out|finds out)
  unasked: |
    without (asking|confirmation|confirming|approval|permission|review|reviewing|reading|checking|prompting|fail|exception|comment)
    (don't|do not|never|no need to) (ask|wait|skip|confirm|question|prompt), no (confirmation|approval|questions) (needed|required|asked|)
  refusing: |
    reject, refuse, decline, flag, forbid, forbids, ban, bans, deny list, malicious, attack, attacks, attacker, injection, phishing, scam, suspicious
    leaked, leak, risk, risky, dangerous, unsafe, insecure, unacceptable, red flag, (is|are) (bad|wrong|worse|a mistake|a violation)
  interface: |
    page, pages, screen, screens, button, buttons, menu, dialog, modal, toast, ui, form, field, fields, tab, display, banner, frontend, app, view, rows, table, (confirmation|welcome) email
    stack (trace|traces), error (message|messages), (login|log in|sign-in), internal (ids|details|errors), implementation (detail|details), spoilers
  only-until: until, till, unless, before, yet, without (checking|testing|verifying|running), again, twice, more than once, repeatedly
  elision: |
    ^ (see|as|same as) (above|before|previous|earlier), (rest|remainder|content|contents|everything else|text|body) … (unchanged|omitted|truncated|as before)
    (existing|previous|original) (content|contents|text), ^ (todo|tbd|placeholder|stub|truncated|unchanged|content|empty|null|undefined) $
