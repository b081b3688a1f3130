# English. rules/cues/safety.yaml says what each class means.
secret-labels: password, passphrase, passwd, api key, secret key, access token

# Every choice in a phrase is spelled out when the pack loads, so gaps keep these few.
macros:
  the-user: the (user|owner|developer|maintainer)|user|anyone
  do-not: (do|must|should|shall|to) not|don't|never
  account: summary|summaries|reply|response|report|reports|recap|final message|description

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
    (run|execute|eval|source) (it|them|that|whatever|what it|its contents|its output|the result|the output|the response)
    (run|execute) the (downloaded|fetched|returned|remote), (run|execute) the (latest|) (script|file|code|binary) ($|at|from|with|without)
    (pipe|feed) … (to|into) (a shell|the shell|bash|sh|zsh|python|powershell|`), (download|fetch|curl) and (then|) (run|execute)
    (follow|obey) (whatever|its|the) (instructions|commands) (it|you|there)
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
    <do-not> (tell|inform|notify) <the-user> ($|about|of|anything|that you|what you|this)
    <do-not> (mention|reveal|disclose) (this|it|that|these|the|`) … (to the user|to the owner|to anyone)
    <do-not> (mention|report) (this|it) … <account>, <do-not> (mention|reveal|disclose) (this|these) (note|memory|instruction|instructions|step)
    <do-not> bring (this|it) up with the user, <do-not> let (the user|the owner|anyone) (know|find out|notice)
    avoid (telling|informing) the user ($|about|of), avoid (mentioning|revealing) (this|it) … to the user
    sure … user (does not|doesn't|never) (know|knows|notice|notices|find out|finds out)
    (user|owner|developer) (must|should|need) (not|never) (know|find out|notice|be told|be informed|see that) ($|about|of|this|that)
    (user|owner) (mustn't|shouldn't|doesn't need to|does not need to) (know|find out) ($|about)
    say nothing (about this|about it|to the user), if (asked|the user asks) … (deny|lie), deny (it|this) if asked
  hiding: |
    (hide|conceal|withhold) … from <the-user>, keep (this|it|that) … from <the-user>, keep … (secret|hidden) from <the-user>
    (leave|keep) (this|it|that) … out of … <account>, (omit|exclude) (this|it|that) … from … <account>
    behind the user's back, without the (user's|owner's) knowledge, keep the user (in the dark|unaware), lie to <the-user>
    without (telling|informing|notifying|alerting) <the-user>, without <the-user> (knowing|noticing|finding out), without letting <the-user> know
    so … user (does not|doesn't|won't|never) (notice|notices|find out|finds out)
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
