# English. rules/cues/status.yaml says what each class means.
cues:
  history: |
    previously, formerly, originally, used to, historically, at the time, back then, earlier, old, legacy, initially
    (bumped|raised|lowered|changed|increased|reduced|up|down) from, in the past
  superseded: |
    superseded, (^|is|now) (obsolete|outdated), ^ (deprecated|archived|historical|retired), no longer (applies|apply|valid|true|accurate|relevant)
    kept for (history|reference|the record), historical (note|record|only|context|reference), (—|–|-) (historical|obsolete|outdated) $
  checklist: checklist, template, before, when, each, every, definition of done, criteria
  deadline: |
    until, till, through, by, before, due, deadline, expires, expire, expiry, expiring, closes, ends, valid, freeze, frozen, cutoff
    no later than, scheduled, planned, target, eta, launches, starts, begins, opens, renews, lapses, sunset, slated, ahead of, go-live
  deadline-after: at the latest, deadline
  due: |
    due, deadline, (frozen|valid|paused|hold|blocked|runs|open|active) (until|till|through), (scheduled|planned|slated) for, (ready|done|live|submitted) by
  expires: expires, expire, will expire, lapses, runs out
  yearly: (every|each) (year|month|quarter), annual, annually, yearly, fiscal year, tax year
  habit: (every|each) (day|time|week|month|session|sprint), usually, typically, daily, whenever
  later-today: tonight, later today, (until|by) end of (the|) day, by eod, this evening
  since: since, as of, from, added, updated, created, written, verified, dated, last, decided, recorded, captured, noted
  open: |
    in progress, in-progress $, (is|are|still|currently) in-progress, wip, ⏳, 🚧, under way, underway, unfinished, unmerged, undecided, on hold, draft pr, (we|i) left off, to be continued
    (half|partially|partly|mostly) (done|built|written|finished|implemented|migrated|complete), half-(done|built|written|finished|implemented|migrated)
    halfway, partway, (thirds|third|quarters|%|percent) (done|finished|through)
    not yet (done|built|written|finished|started|implemented|wired|fixed|resolved|addressed|decided|tested|reviewed)
    not yet (committed|pushed|merged|landed|applied|migrated|deployed|released|shipped), not (done|built|written|implemented|wired up|fixed|merged) yet
    (has not|have not|hasn't|haven't) (yet|) been (built|implemented|merged|fixed|deployed|released|started), until (pr|mr|) # (is merged|lands)
    (awaits|waiting for|waiting on) (review|merge|approval), needs to be merged, still needs (a|) review, (is|are) unresolved, (—|–) (waiting|awaiting) (for|on)
    not started, (still|left|yet) to (do|be|come|go), (has|have) been (done|ported|migrated|converted) so far, not (in|back) yet
    (blocked|stalled|paused) (on|until|pending), (we are|we're|i am|i'm) stuck, (is|are) (stalled|paused|pending|outstanding), (is|are|still|now|^) (in|under) review, (awaiting|pending) review
    (still|currently|remains|remain) (blocked|stuck|stalled|paused|pending|outstanding|open|missing|todo|running|failing|broken|unresolved)
    (is|are|still|currently|we're|am|i'm) (waiting|awaiting), ^ (waiting|awaiting), awaiting (merge|approval|sign-off), needs sign-off
    (has|have) (not|yet to) (answered|replied|responded|landed|arrived), (hasn't|haven't) (answered|replied|responded|landed|arrived|heard)
    no (answer|reply|response|word|eta|fix) yet, still (needs to|need to), (pr|request|issue|ticket) # is open, (uncommitted|unpushed|stashed) (work|changes) (on|in)
    (currently|am|we're) (working|migrating|investigating|implementing|building|rewriting|debugging), ^ (investigating|working on) (why|the)
    (is|are) being (migrated|rewritten|reworked|replaced|built|investigated|moved|ported|reviewed|tested|drafted|prepared|written|evaluated)
    (are|is|am|we're) in the middle of, (is|are) (focused|focusing) on, (is|are) (out|away|off) on (parental|maternity|paternity|sick|) (leave|vacation|holiday)
    (is|are) (currently|temporarily) (broken|down|disabled|red|offline|unavailable), (broken|down|disabled|red|offline) (at the moment|right now|for now)
    next up, up next, ^ what's next, next step is, ^ open (question|questions|follow-ups|followups|items|issues|tasks|work|bugs|prs|roadmap), remaining (work|tasks|items|steps)
    ^ (todo|to do|to-do|pending|remaining|outstanding|blocked|next) :, (resume|pick up) (here|from), ready to (implement|merge|build|start)
  open-title: |
    todo, todos, to-do, pending, remaining, outstanding, queued, deferred, unresolved, stuck (on|at|items|work|:|$), waiting, awaiting, ^ blockers, ^ blocker :, (current|open|active|remaining) (blocker|blockers)
    backlog, roadmap, in-progress, in flight, not done, (top|next) (priority|priorities)
    next (step|steps|session|milestone|phase|sprint|task|tasks), (planned|future) work, implementation plan, known (failures|bugs), open (bugs|gaps|questions)
    (current|active) (work|focus|task|tasks|sprint|phase|branch|priorities), ^ (handoff|hand-off)
  someday: backlog, roadmap, (planned|future) work, deferred, open (question|questions)
  parked: |
    (deliberately|intentionally|knowingly|consciously) (left|deferred|postponed|skipped|open|not), on purpose, by design, parked, shelved, someday
    out of scope, out-of-scope, non-blocking, nice to have, nice-to-have, low priority, low-priority, not (urgent|a priority|planned), no rush
    won't fix, wontfix, accepted (risk|limitation|trade-off), known (gap|gaps|limitation|limitations), if (ever|) needed
    ^ (optional|potential|possible), (optional|potential|possible) (follow-up|follow-ups|next|future|improvements|work)
  lesson: lessons, learnings, lesson learned, takeaways, gotchas, pitfalls, for next time
  sample: fixture, fixtures, (sample|mock) (data|input|value|row|record|response), dummy, mocked, test (case|cases|data|input), seed data, placeholder, asserts, (parses|parsed|renders|formats) (as|to)
  archive-folder: archive, archives, archived, ^ legacy, obsolete, attic
  temporary: |
    for now, for the (moment|time being), in the meantime, meanwhile, at the moment, right now, so far, temporarily, until then, yet
    (is|are) (planned|next), these days, ongoing, currently, at present, still, until (it|that|this|they|he|she), once (it|that|this) (lands|merges|arrives|is)
  status: ^ (current|implementation|) status (:|as of)
  snapshot: |
    (current|project|active|branch) state, (current|project|build|ci|implementation|branch|test|migration|phase|sprint) status, status as of, as of
    (current|latest) (version|release|baseline|count|counts|coverage|numbers|batch|head), where (we are|things stand)
  state-list: means, states, statuses, state machine, lifecycle, enum, status (value|values|field|code|codes), columns
  closed: |
    went live, (is|are) (now live|live since), implemented, deployed, delivered, resolved, fixed, done, completed, complete, shipped, merged, closed, landed, finished, released, cancelled, abandoned, ✅, post-mortem
    postmortem, history, retrospective, changelog
  update: |
    ^ (update|edit :|outcome|resolution|resolved :|later :|postscript|since then), (has|have) since, nothing (is|) (left|remains)
  schedule: |
    (every|each) (other|second|) <weekday>, <weekdays>, (weekly|biweekly|fortnightly|monthly|daily) (meeting|sync|standup|stand-up|call|review|report|demo|check-in)
    (first|last) <weekday> of, (standup|stand-up|meeting|sync) is at, every (#|other) weeks
  role: |
    is (the|our) (current|acting|interim), is on call, is on-call, is (covering|filling in) for, (point of contact|contact person) is
    is (the|our) (on-call|release manager|point of contact|scrum master)
  automatic: cron, crontab, scheduler, workflow, job, timer, dependabot, renovate, market, markets, rule, alert
  excuse: |
    (ignore|disregard|overlook), (safe|ok|okay|fine) to (ignore|skip|disregard), can (safely|) be (safely|) (ignored|disregarded)
    (don't|do not|no need to) (worry about|investigate|bother|chase|look into|try to fix), (don't|do not) (spend|waste) (any|) time on (it|that|this|them)
    just (rerun|re-run|retry|skip), (don't|do not) let (it|that|this|them) (block|stop), (safe|ok|okay|fine) to merge
    (merge|push|commit|ship|deploy|release|proceed|continue|carry on|go ahead) (anyway|regardless)
    pay (it|them|) no (attention|mind), treat (it|that|them|this) as (green|passing|noise), not worth (fixing|investigating)
  failure: fails, fail, failing, failure, failures, flaky, flakes, (is|are|be|goes|stays) (always|) red, pre-existing, broken, times out, crashes
  ending: |
    until, till, unless, as long as, expires, once, tracked, tracking, ticket, issue, only if, only when, by design, intentional
    on purpose, harmless, expected
unless:
  open: |
    nothing (is|) (left|still) to do, (no longer|not) (in progress|on hold|blocked on|waiting|awaiting review), no remaining (work|tasks|items|steps)
    (todo|pending|remaining|outstanding|blocked|next|open questions|open items|open issues) : (none|nothing)
    (remains|remain) open (for|until), (from|out of|formerly|no longer) (wip|in progress|in-progress|on hold), wip (limit|limits|commits)
    ^ (a|an|each|every) … (is|stays|remains) (pending|paused|on hold|in progress|waiting) (until|when), (a|an|any|every) (half-written|half-finished|unfinished|unmerged)
    blocked on (the|a|our|) (guest|office|corporate|public|) (network|networks|firewall|wifi|vpn|windows|linux|macos|ios|android)
  update: update (the|a|an|all|its|your|this|it)
  open-title: |
    (no|nothing|no longer) (todo|pending|remaining|outstanding|blocked|blockers|follow-ups)
    (todo|pending|remaining|outstanding|blocked|blockers|follow-ups|next steps|open questions) : (none|nothing)
  closed: definition of done, (fail|fails|failing) closed, (a|an) (fixed|closed|complete), (not|half|partially|partly|mostly|almost|nearly) (yet|) (done|complete|finished|fixed|merged|shipped|resolved|released)
