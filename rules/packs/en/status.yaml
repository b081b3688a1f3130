# English. rules/cues/status.yaml says what each class means.
cues:
  history: |
    previously, formerly, originally, used to, historically, at the time, back then, earlier, old, legacy, initially
    (bumped|raised|lowered|changed|increased|reduced|up|down) from, in the past
  superseded: |
    superseded, (^|is|now) (obsolete|outdated), ^ (deprecated|archived|historical|retired), no longer (applies|apply|valid|true|accurate|relevant)
    kept for (history|reference|the record), historical (note|record|only|context)
  checklist: checklist, template, before, when, each, every, definition of done, criteria
  deadline: |
    until, till, through, by, before, due, deadline, expires, expire, expiry, expiring, closes, ends, valid, freeze, frozen, cutoff
    no later than, scheduled, planned, target, eta, launches, starts, begins, opens, renews, lapses, sunset, slated, ahead of, go-live
  due: due, deadline, (frozen|valid|paused|hold|blocked|runs|open|active) (until|till|through), (scheduled|planned|slated) for, (ready|done|live|submitted) by
  expires: expires, expire, will expire, lapses, runs out
  yearly: (every|each) (year|month|quarter), annual, annually, yearly, fiscal year, tax year
  habit: (every|each) (day|time|week|month|session|sprint), usually, typically, daily, whenever
  later-today: tonight, later today, (until|by) end of (the|) day, by eod, this evening
  since: since, as of, from, added, updated, created, written, verified, dated, last, decided, recorded, captured, noted
  open: |
    in progress, in-progress, wip, ⏳, 🚧, under way, underway, unfinished, half (done|built|written|finished|landed|migrated|implemented|way)
    half-(done|built|written|finished|landed|migrated|implemented), halfway, partway, (partially|partly|mostly) (done|implemented|migrated|complete|finished|written|built), draft pr
    (blocked|stuck|stalled|paused) (on|until|pending), (is|are|still|currently|remains) (blocked|stuck|stalled|paused|pending|outstanding), (still|remains) open
    (is|are|still|currently|we're|am|i'm) (waiting|awaiting), ^ (waiting|awaiting) (for|on|), on hold, (in|under|awaiting|pending) review
    not yet (merged|done|started|implemented|written|wired|fixed|landed|deployed|released|pushed|committed|decided|tested|reviewed|shipped|migrated|resolved|addressed|built|applied)
    not started, (still|left|yet) to (do|be|come|go), still (missing|todo|running|failing|broken|unresolved|needs to|need to), unmerged
    (has|have) (not|yet to) (answered|replied|responded|landed|arrived), (hasn't|haven't) (answered|replied|responded|landed|arrived|heard)
    (currently|now|am|we're) (working|migrating|investigating|implementing|building|rewriting|debugging), (is|are) being (migrated|rewritten|reworked|replaced|built|investigated|moved|ported)
    next up, up next, what's next, open (question|questions|follow-ups), ^ open (items|issues|tasks|work|bugs|prs), remaining (work|tasks|items|steps)
    (thirds|third|quarters|%|percent) (done|finished|complete|through), (pr|request|issue|ticket) # is (still|) open, is open and, needs (a second|) (review|approval|sign-off)
    (uncommitted|unpushed|stashed) (work|changes) (on|in), (are|is|am|we're) in the middle of, (is|are) stubbed (out|), not wired (up|in), not (in|back) yet
    no (answer|reply|response|word|eta|fix) yet, ^ (investigating|working on|trying) (why|the|a|to), (leading|current|working) (theory|hypothesis), next step is
    (is|are) being (collected|reviewed|tested|drafted|prepared|written|evaluated|tracked down), (is|are) still (running|out|open|pending), (is|are) running on the cluster
    (is|are) (out|away|off) on (parental|maternity|paternity|sick|) (leave|vacation|holiday), (is|are) (focused|focusing) on, (has|have) (just|) (started|begun), remain to
    (is|are) with (the|) (supervisor|legal|reviewer|reviewers|editor|client) for, (is|are) assigned to, (have|has) been (ported|migrated|converted|done) so far, to be continued
    (is|are) (still|currently|temporarily) (broken|down|disabled|red|offline|unavailable), (broken|down|disabled|red|offline) (at the moment|right now|for now), carrying a (local|) patch
    ^ (todo|to do|to-do|pending|remaining|outstanding|blocked|next) :, (resume|pick up|continue) (here|from|at|with), left off, undecided
  open-title: |
    todo, todos, to-do, next steps, next step, pending, remaining, outstanding, follow-ups, followups, backlog, roadmap, blockers, blocker
    submitted, queued, unresolved, known (failures|bugs), open (bugs|gaps), in flight, next up, planned work, future work, not done
    (current|active) (work|focus|task|tasks|sprint|phase|branch|priorities), next session, ^ (handoff|hand-off|blocked|waiting|awaiting)
  temporary: |
    for now, for the (moment|time being), in the meantime, meanwhile, at the moment, right now, so far, temporarily, until then, yet
    (is|are) (planned|missing|next), while we (watch|wait|test|evaluate), remain, prototype, (submitted|reported|filed) upstream, only the, these days
    in flight, in-flight, ongoing, still (needs|need), currently, at present, still, until (it|that|this|they|he|she), once (it|that|this) (lands|merges|arrives|is)
  snapshot: |
    (current|active|project|build|ci|implementation|branch|test|session|migration|phase|sprint) (state|status), status as of, as of, snapshot, ^ status, latest (version|release)
    current (version|release|baseline|count|counts|coverage|numbers|batch|head), where (we are|things stand), progress
  tally: |
    # (unit|integration|e2e|backend|frontend|total|) (tests|specs) (passing|pass|green|total), # (passing|failing|passed), # % coverage
    # (unit|integration|e2e|) tests, (stands|sits) at #, # % (total|line|) coverage, all passing, all green, # (open|remaining) (issues|prs|bugs|tickets), there are # open, # of (the|) # (are|have), latest (release|version|tag) is, test count, # of # (done|complete|migrated)
  closed: |
    resolved, fixed, done, completed, complete, shipped, merged, closed, landed, finished, released, cancelled, abandoned, ✅, post-mortem
    postmortem, history, retrospective, changelog
  schedule: |
    (every|each) (other|second|) <weekday>, <weekdays>, (weekly|biweekly|fortnightly|monthly|daily) (meeting|sync|standup|stand-up|call|review|report|demo|check-in)
    (first|last) <weekday> of, (standup|stand-up|meeting|sync) is at, every (#|other) weeks
  role: |
    is (the|our) (current|acting|interim), is on call, is on-call, is (covering|filling in) for, (point of contact|contact person) is
    is (the|our) (on-call|release manager|point of contact|scrum master)
  automatic: cron, crontab, scheduler, workflow, job, timer, dependabot, renovate, market, markets, rule, alert
  excuse: |
    (ignore|disregard|overlook), (safe|ok|okay|fine) to (ignore|skip|disregard), can (safely|) be (safely|) (ignored|disregarded)
    (don't|do not) (worry about|investigate|bother), just (rerun|re-run|retry|merge anyway), merge anyway
  failure: fails, fail, failing, failure, failures, flaky, flakes, is red, goes red, broken, times out, crashes
  ending: |
    until, till, unless, as long as, expires, once, tracked, tracking, ticket, issue, only if, only when, by design, intentional
    on purpose, harmless, expected
