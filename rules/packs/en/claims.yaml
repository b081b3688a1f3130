# English. rules/cues/claims.yaml says what each class means.
synonyms: |
  directory dir folder, repository repo, documentation doc docs, configuration config, database db, dependency dep deps
  maximum max cap ceiling limit, minimum min, delete remove erase, pr prs, environment env, production prod
  function func fn, parameter param argument arg, error failure, check verify validate, begin start, create generate
  modify edit change alter, put place, specification spec, message msg, application app, package pkg, developer dev devs
  confirm confirmation approve approval permission, run invoke execute launch, write written wrote, keep kept, build built
  big large, small tiny, colour color, behaviour behavior, retry retries attempt, simultaneous concurrent, suffix extension
  direct straight, ban forbid prohibit, store save persist
# Words of which only one can hold for the same thing.
alternatives:
  side: left, right
  stream: stdout, stderr
  edge: top, bottom
  order: ascending, descending
  indentation: tabs tab, spaces
  case: snake_case, camelcase, kebab-case, pascalcase
  letters: uppercase, lowercase
  theme: light, dark
  switch: enabled enable, disabled disable
  need: required mandatory, optional
  access: public, private
  path: absolute, relative
  timing: synchronous synchronously, asynchronous asynchronously
  place: foreground, background
  end: client client-side, server server-side
  number: singular, plural
  voice: active, passive
  # Not rival values: statements about different ones do not meet.
  scope: debug, release, staging, production prod, development dev, ci, windows, linux, macos, ios, android, mobile, desktop
  picture: pdf, png, svg, jpeg jpg, webp
  notation: json, yaml, toml, xml
  zone: utc, local
  colour: blue, green, red, orange, yellow, purple, grey gray, white, black, pink, brown
  quoting: single, double
  pace: serial serially sequential sequentially, parallel concurrently
  language: english, persian farsi, spanish, french, german, portuguese, chinese, japanese, korean, russian, italian
cues:
  # Verbs that say nothing of their object.
  light-verb: |
    use, uses, using, used, run, running, call, calling, add, adding, put, pass, include, create, write, make, introduce, do
    invoke, try, go, set, have, contain, rely, reach, take, keep, allow, allowed
  banned: |
    (is|are) (forbidden|banned|prohibited|disallowed|off limits|off-limits|ruled out), (is|are) (not|never) (allowed|permitted|used)
    (isn't|aren't) (allowed|permitted|used), (must|should) (not|never) be used, (stay|stays) out of
  banning-lead: |
    ^ (never|don't|don'ts|do not|avoid|forbidden|banned|bad|wrong), anti-patterns, anti-pattern, what not to, what to avoid
    things to avoid, non-goals, out of scope, not allowed, prohibited, (never|don't|do not|must not|avoid) :, rejected
  contrast: instead of, rather than, as opposed to, in place of, in favour of, in favor of, unlike
  # "A, not B" rejects B, where "does not B" denies it.
  rejection: not, without
  omitting: skip, omit, avoid
  keeping: keep, leave
  out-of: out of
  preferring: prefer, prefers, favour, favor
  rather: over, to
  lacking: without, (with|but) no, other than, apart from, besides
  # A number after one of these is a name.
  label: |
    step, phase, issue, pr, line, lines, section, sprint, spec, adr, rule, round, stage, wave, part, item, task, option, table, figure
    chapter, milestone, tier, level, seed, run, ticket, case, round, v, no
  before: before, prior to, ahead of
  after: after, once, following
  then: then, afterwards, →
  exception: |
    exception, exceptions, except, exempt, overrides, override, carve-out, (does not|doesn't|do not|don't) apply, not affected
    unaffected, (applies|apply) only, only (applies|apply), still (applies|apply|holds|stands), everywhere else, elsewhere
    (is|are) (fine|ok|okay|acceptable), unlike, (another|other|separate|different|own) (repo|repository|project|projects)
    upstream, everything else, anything else, (is|are|stays|stay) unchanged, separate from, differs from, (does not|doesn't) (cover|change|extend)
  changed: |
    (moved|migrated|switched|changed|upgraded|downgraded|renamed) (away|over|) from, (moved|migrated|switched|upgraded|downgraded) (over|) to
    (replaced|superseded) (by|with), (has|have|we) replaced, no longer, (now|since) (uses|use|runs|lives)
  purpose: to (avoid|prevent)
  only: only, solely, exclusively, sole
  limit: |
    max, maximum, at most, up to, limit, limited to, cap, capped, ceiling, no more than, exceed, under, below, within
  floor: min, minimum, at least, floor, above, over
  approximate: about, around, roughly, approximately, approx, typically, usually
