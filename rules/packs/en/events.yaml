# English. rules/cues/events.yaml says what each class means.
cues:
  pull-request: pr, prs, mr, pull request, merge request
  ticket: issue, issues, ticket, bug
  stage: phase, milestone, sprint, stage, wave, epic, step
  pending: |
    pending, queued, deferred, postponed, planned, upcoming, paused, parked, blocked, unmerged, unresolved, unfixed, outstanding
    todo, to-do, 🔜, ⏳, 🚧, (is|are|still|remains|stays|left|currently|now|:|—|-|^) open, in flight, in-flight, in progress
    in-progress, in development, wip, underway, under way, on hold, (in|under) review, under investigation, awaiting, awaits, waiting, waits, candidate
    backlog, (slated|scheduled|earmarked) for, is next, next (priority|up|move|step|task|session|pr), ^ next, up next
    (waiting|waits) (on|for), blocked on, (still|currently|^) blocked by, future work, ready (to|for) (merge|review|implement|implementation), (needs|need) (a|an|one|another|) (second|more|final|) (review|approval|merging), lands
    (not|isn't|hasn't|hasn't been|not been) (yet|merged|done|fixed|landed|shipped|built|implemented|started|begun|finished|released|resolved|complete|completed|deployed)
    (still|yet|left) to (do|be|come), to be (merged|built|done|fixed), will (fix|add|land|ship|bring|remove|replace)
    (is|are|still) ongoing, still (have|has|need) to, (still|currently) working on, still (needs|broken|failing), (is|are) being (built|fixed|reviewed|worked on), up for review
  finished: |
    done, shipped, merged, landed, resolved, fixed, closed, complete, completed, finished, implemented, released, deployed
    delivered, (is|went|now) live, ✅, closes, fixes, resolves, went out, wrapped up, rolled out, launched, solved
    ^ (status|state) : (✅|) (done|shipped|merged|landed|resolved|fixed|closed|complete|completed|finished|implemented|released|live)
  partial: |
    wip, partial, partially, partly, part, half, mostly, first (step|pass|cut), scaffold, scaffolding, groundwork, prep, prepare
    stub, draft, spike, ^ (start|begin|plan|try), (^|feat :|refactor :) (remove|drop|delete), revert, reverted, reopen, reopened, workaround, towards, toward, refs, todo, defer, attempt
  defect: |
    (bug|bugs) :, ^ bug, (critical|major|moderate|known|open) (bug|bugs|issue|issues|gap|gaps), top (priority|priorities)
    ^ (critical|major|missing|remaining|gap|broken) :, is (completely|currently|still|) broken, still (missing|lacks|fails), needs (a|) fix
  absent: |
    no, zero, missing, lacks, lack, lacking, there (is|are) no, there's no, (has|have) no, no support for, never (imports|calls|uses)
    (does not|doesn't|do not|don't) (yet|currently|) (support|have|use|offer|accept|provide|understand|handle|allow|work with)
    (cannot|can't|unable to) (do|handle|use|run|send|receive|read|write|parse|render|print|store|export|import|load|process|display|show|play|generate|produce|serve|upload|accept)
  absent-after: |
    (does not|doesn't|do not|don't) (yet|) (exist|work), (is|are) (still|currently|) (unsupported|unavailable|missing)
    (is not|are not|isn't|aren't) (yet|currently|) (supported|available|implemented|built|installed|configured|set up|possible)
  unsupported: |
    (does not|doesn't|do not|don't) (yet|currently|) (support|offer|accept|provide|understand|handle|allow|work with), no support for
    (cannot|can't|unable to) (do|handle|use|run|send|receive|read|write|parse|render|print|store|export|import|load|process|display|show|play|generate|produce|serve|upload|accept)
    unsupported, unavailable, (not|isn't|aren't) (yet|currently|) (supported|available|possible), (has|have) no, lacks
    (does not|doesn't|do not|don't) work (with|on|in)
  supported: support, supports, (is|are) (now|) (supported|available), now (works|work|accepts|has|have), relies on, rely on, enabled
  latest: current, currently, latest, newest, last, highest, active, now (at|on), (is|are|we're) (at|on)
  upcoming: next
  release: version, versions, release, released, bump, bumped, tag, tagged
  version-link: is, are, stays, remains, still, kept, frozen, stuck, pinned, locked, fixed, held, to, at, on, version, currently
  pinned: (was|were) (built|written|made|scaffolded) (with|in|on|against), (is|are|stays) (pinned|locked|held)
  replacing: |
    migrate, migrated, migrates, migration, move, moved, moves, switch, switched, switches, replace, replaced, replaces, swap, swapped
    port, ported
  given-up: from, off, replace, replaces, replaced, swap, swapped
  given-up-after: →
unless:
  absent: no … (needed|required|necessary|allowed), no (need|longer|more)
  pending: |
    (no longer|not|nothing|none|no) (pending|blocked|blocked on|deferred|planned|in progress|waiting|waiting on|waiting for|outstanding)
    (todo|pending|outstanding|blocked|next) : (none|nothing), release candidate
