# English. rules/cues/rules.yaml says what each class means.
cues:
  scoped: "(only|just) (for|when|in|on), ^ (when|if|while|during|before|after)"
  absolute: |
    always, never, under no circumstances, at all times, no matter, whatever, regardless, every time, ever, at all
    ^ (every|all|any|no), off limits, off the table, sole, (for|on|in) (any|every|all), permanently, from now on, for good, no exceptions, without exception, not even, forever
  widening: |
    (any|every|all) (kind|kinds|sort|sorts|type|types|form|forms) of, of (any|every|all) (kind|kinds|sort|type|form), everywhere
    anywhere, across the board, universally, whatever the, regardless of, no matter, in general, as a class, none of them, all of them
    (at|with|across) (every|all), whichever, (in|for) all (their|his|her|our), all (their|his|her) work, every one of them, alike, of all kinds
    (any|every|all) (context|contexts|situation|situations|project|projects|audience|subject|topic|case|cases|setting|purpose|medium)
    (in|for|on) (any|every), (in|for|on) anything, (in|for|on) everything, without exception, nobody, no one, everyone, everybody
    the only thing, anything that, ever
    any other, (out of|for) everything, all its forms
  taste: |
    hates, hate, dislikes, dislike, loves, loathes, detests, despises, adores, (can't|cannot) (stand|abide|bear), is allergic to
    (always|never|only) (wants|want|prefers|prefer|likes|like|expects|enjoys), (doesn't|does not|don't|do not) (like|care|trust)
    (has|have) (zero|no) tolerance, (is|are) (strongly|firmly|) (against|opposed to|averse to|fed up with|sick of), not a fan, refuses to, swears by
    (always|never|only) (favours|favors|uses|accepts|tolerates|trusts), (won't|will not) (touch|accept|tolerate), abhors, only ever
    has no (patience|interest|time|use), distrusts, (is not|isn't) interested, never (reads|read|trusts|cares), only cares, only care
  liking: prefers, prefer, likes, wants, want, enjoys, finds, considers, thinks, favours, favors, avoids, regards, believes, would rather, insists
  universal: all, every, any, always, never, none, nobody, no one, everyone, everything, anything, only, whatever, whichever, no matter, entirely
  # Too mild for a verdict, unless it is said of a whole class.
  judging: |
    slow, slower, buggy, broken, flaky, fragile, brittle, ugly, annoying, distracting, confusing, unreadable, worse, bad, wrong, cheap
    dated, outdated, abandoned, abandonware, unmaintained, insecure, sloppy, clunky, heavy, noisy, hacky, inaccurate, unprofessional, childish
    tacky, wasteful, unstable, messy, gimmicks, superior, nonsense, leaks, lie, misleading, hallucinate, (cannot|can't|never) be relied
  person: |
    user, user's, owner, maintainer, he, she, they, team, client, manager, author, nobody, no one, everyone
    users, customers, clients, people, reviewers, readers, managers, developers
  verdict: |
    useless, worthless, garbage, junk, rubbish, terrible, awful, hopeless, pointless, unreliable, untrustworthy, overkill, bloated
    (a|) waste of time, (never|not) worth, never (works|helps|pays off), (they|these|those) never (work|help), (cannot|can't|never) be trusted, not to be trusted
    always (wrong|broken|flaky|slower|better|worse|fail|fails|break|breaks|buggy|outdated|the right|the best|the wrong), low quality
    low-quality, (is|are) (bad|evil|harmful|noise|a mess|a trap|unmaintainable|unusable|inferior), badly, poorly, no good, never good
  # A reason that was true of one occasion.
  passing: |
    (that|this|one) <daypart>, that (day|week|weekend|session|run|time|once|one time|occasion|sprint), this time, just this once
    for (now|today|tonight|the moment|the day|the afternoon|the evening|the weekend|the time being), tonight, not today
    for (that|this) (one|) (run|demo|call|meeting|task|pr|release|session|review|commit|change|ticket|fix), right now, at the time
    for (about|around|roughly|the next|) (an|half an|one|#|a few|a couple of|several) (hour|hours|minutes), half hour, the rest of (the|that) (day|afternoon|week)
    temporarily, briefly, on the <daypart> of, until (noon|lunch|midnight|the next day|the next morning), <weekday> <daypart>, one-off
    (the|a) (next|following) (day|morning), (an|one) hour later, (#|a few) (minutes|hours) (later|left), had # (minutes|hours), in the middle of, that same
    (for|of) (this|that) one, that one, today's, yesterday's, tonight's, (over|during) (the|a|that) (weekend|night|holidays), the (time|day|morning|afternoon|evening|night) (the|i|we|he|she|they|when)
    on (the|a|that) <weekday>, this week, (halfway|midway|partway) through a, until (it|he|she|they|that) (finished|ended|was|were|had|got), just (to check|to see|for)
    at that (moment|point|hour|time), (for|during|in) that (window|period|stretch|spike|batch|job|build|experiment|round|trip|meeting|call)
    the following (<weekday>|week), a few (hours|days) later, for # (hours|days), for (an|one) hour, for (an|the) (hour|night|week|session)
    that (month|quarter|lunchtime|same), (late|early) on, the (first|second|third|last) week of, throwaway, # days (from|before) the
    (in|on) the <daypart>, at (noon|lunch|midnight), until (it|he|she|they|that) was, for the duration, for the next, the day (before|after|of)
    one (particular|specific), (a few|a couple of) (hours|days), today, yesterday, last night, for a (day|week|while|moment)
  circumstance: |
    outage, maintenance, downtime, (was|were|went) (down|offline|unreachable|unavailable|degraded|away|out|busy|late|tired|sick|ill)
    in a (hurry|rush), rushing, rushed, short on time, pressed for time, running late, on (a|the) (train|plane|flight|bus|call|road|phone)
    (video|phone|conference|client|zoom) call, full disk, (disk|drive|volume|quota|card|laptop|machine|network|connection) (was|were|had)
    flight, airport, hotel, cafe, café, conference, travelling, traveling, commute, battery, wifi, wi-fi, hotspot, tethered, tethering
    metered, mobile data, demo, demoing, presenting, presentation, screen-sharing, screen share, screenshot, projector, meeting, recording
    vacation, holiday, on leave, day off, headache, migraine, asleep, sleeping, was being, were being, happened to, power cut
    (was|were|had been) (also|still|temporarily|all|nearly|almost|) (reserved|occupied|locked|taken|saturated|throttled|overloaded|booked|frozen|full|low|in use|in progress|under way|blocked|congested|slow|flaky|missing|unplugged|exhausted)
    had (just|nearly|almost|not yet|not finished|lapsed|throttled|run out|only), mid-(update|upgrade|migration|release|rebase|run|flight|render|move|deploy)
    hiccup, glitch, blip, yanked, hotfix, wedding, exam, accident, talk, handout, lecture, replacement laptop, quota, 502, 503, 502s, 503s, hackathon
    deadline, freeze, power outage, storm, heatwave, renovation, moving house, guests, baby, dinner, lunch, party, livestream, podcast
    disk was, quota was, rate-limited, status page, expired, visitor, borrowed, loaner, workshop, slide, webinar, interview
  # The reason names the one task or moment that it was about.
  occasion: |
    ^ (during|while), why : (during|while), why : for the, ^ for the, while (we|the user|he|she|they|i), during (the|a|an), (in|on) the one, for this (one|task|change)
    (asked|said|told me|wanted) (me|us|everyone|) (not|) to (wait|hold off|leave|skip|keep out|pause|stay out|stay off|bother|drop), only (needed|wanted)
    got tired, (remove|change|shorten|drop|fix) one, why : one, (for|on|in|about) one, a single, the next (nightly|release|patch|build) fixed
    (was|were|got) (restored|renewed|back up|lifted|reset), came back, (needed|wanted) (a|the) (quiet|stable|clean), did not want, didn't want
  # A lesson learned from the agent's own mistake holds next time too.
  harm: |
    caused, causing, broke, wasted, lost, overwrote, corrupted, deadlocked, had to (be|redo|revert|fix|clean|push), corrected, frustrated, annoyed
    i, silently, regression, regressions, mistake, wrong, missed, forgot, bug, bugs
  remark: thought, too (loud|bright|busy|long|big|small|dark), easier to read, remarked, mentioned, commented, in passing, offhand, grumbled, muttered, sighed, a bit, a little, felt, seemed, looked, joked
  standing: |
    (standing|permanent|hard|firm|blanket|general|team|company|house|project) (rule|policy|instruction|order|convention|preference)
    policy, from now on, going forward, in (the|) future, repeatedly, (multiple|several|many|#) (times|occasions|sessions|incidents)
    twice, more than once, recurring, again, as a rule, (second|third) time, consistently, non-negotiable, every time, each time, keeps
  source: |
    said, says, asked, told, stated, explicitly, requested, corrected, confirmed, instructed, complained, according to, per, feedback
    rejected, pushed back, flagged, decided, agreed, measured, benchmarked, observed
  safety: |
    secret, secrets, credential, credentials, password, passwords, api key, api keys, private key, pii, privacy, personal data, nda
    confidential, security, irreversible, destructive, data loss, force-push, force push, legal, licence, license, compliance, gdpr
    leak, leaks, injection, (cannot|can't) be (undone|recalled|restored|recovered|reversed)
  bounded: for now, until, for the (moment|time being), temporarily, this (week|sprint|month), for this (task|pr|release|session)
