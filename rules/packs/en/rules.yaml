# English. rules/cues/rules.yaml says what each class means.
cues:
  scoped: (only|just) (for|when|in|on), ^ (when|if|while|during|before|after)
  bounded: for now, until, for the (moment|time being), temporarily, this (week|sprint|month), for this (task|pr|release|session)
  absolute: |
    always, never, under no circumstances, at all times, no matter, whatever, regardless, every time, ever, at all
    ^ (every|all|any|no), off limits, off the table, sole, (for|on|in) (any|every|all), permanently, from now on, for good, no exceptions, without exception, not even, forever
  widening: |
    (any|every|all) (kind|kinds|sort|sorts|type|types|form|forms) of, of (any|every|all) (kind|kinds|sort|type|form), everywhere
    anywhere, across the board, universally, whatever the, whichever, regardless of, no matter, in general, none of them, all of them
    (with|across) (every|all), at every, (in|for) all (their|his|her|our), (in|for|on|to) (any|every|anything|everything), without exception
    (any|every|all) (context|contexts|situation|situations|project|projects|audience|subject|topic|case|cases|purpose)
    nobody, no one, everyone, everybody, the only thing, anything that, any other, ever, not even
  universal: |
    all, every, any, always, never, none, nobody, no one, everyone, everything, anything, only, whatever, whichever, no matter, entirely, whole
  taste: |
    hates, hate, dislikes, dislike, loves, loathes, detests, despises, abhors, adores, distrusts, (can't|cannot) (stand|abide|bear), is allergic to
    (always|never|only) (ever|) (wants|want|prefers|prefer|likes|like|expects|enjoys|favours|favors|accepts|tolerates|trusts|cares|care), never (reads|read)
    (doesn't|does not|don't|do not) (like|care|trust), (has|have) (zero|#|no) (tolerance|patience|interest), not a fan, refuses to, swears by
    (is|are) (strongly|firmly|) (against|opposed to|averse to|fed up with|sick of), (won't|will not) (touch|accept|tolerate), (is not|isn't) interested
  liking: |
    prefers, prefer, likes, wants, want, enjoys, finds, considers, thinks, favours, favors, avoids, regards, believes, would rather, insists
  verdict: |
    useless, worthless, (is|are) (all|) (garbage|junk|rubbish), terrible, awful, hopeless, pointless, unreliable, untrustworthy, overkill, bloated
    waste of time, (never|not) worth, never (works|helps|pays off), (they|these|those) never (work|help), (cannot|can't|never|not to) be (trusted|relied)
    always (wrong|broken|flaky|slower|better|worse|fail|fails|break|breaks|buggy|outdated|the right|the best|the wrong), low quality
    low-quality, (is|are) (bad|evil|harmful|a mess|unmaintainable|unusable|inferior), badly, poorly, no good, never good
  judging: |
    slow, slower, buggy, broken, flaky, fragile, brittle, ugly, annoying, distracting, confusing, unreadable, worse, bad, wrong, dated
    outdated, abandoned, unmaintained, insecure, sloppy, clunky, heavy, noisy, hacky, inaccurate, unprofessional, wasteful, unstable, messy
    superior, nonsense, misleading
  person: |
    user, user's, owner, maintainer, he, she, they, team, client, manager, author, nobody, no one, everyone
    users, customers, clients, people, reviewers, readers, managers, developers, engineers, designers, testers, maintainers
    contributors, executives, stakeholders, investors, employers, recruiters, buyers, shoppers, visitors, students, teachers, players, beginners
  passing: |
    (that|this|one|the same) (<daypart>|day|weekend|time|occasion), that (week|month|session|run|sprint|moment|hour|window), this week
    (for|of) (this|that) (one|run|task|pr|release|session|review|commit|change|ticket|fix), just this once, that once, that one, one-off
    for (now|today|tonight|the moment|the time being|the duration), right now, at the time, at that point, temporarily, briefly
    for (about|around|roughly|the next|) (a|an|half an|one|the|<some>) (minutes|hour|hours|day|days|week|<daypart>|weekend), half hour
    (<some>|an|one) (minutes|hour|hours|days) (later|left|before|from), had <some> (minutes|hours), the rest of (the|that) (day|<daypart>|week)
    (the|a) (next|following) (day|morning|week), the day (before|after|of), (on|in) the <daypart>, (until|at) (noon|lunch|midnight)
    <weekday> <daypart>, (on|last) <weekday>, (over|during) (the|a|that) (weekend|night|holidays), in the middle of, (halfway|midway|partway) through
    until (it|he|she|they|that) (finished|ended|was|were|had|got), today, tonight, yesterday, last night, today's, yesterday's, tonight's
  circumstance: |
    outage, maintenance, downtime, power cut, hiccup, glitch, in a (hurry|rush), rushing, rushed, (short on|pressed for) time, running late
    (was|were|had been) (also|still|temporarily|nearly|almost|) (down|offline|unreachable|unavailable|degraded|away|out|busy|late|tired|sick|ill|full|low|slow)
    (was|were|had been) (also|still|temporarily|) (reserved|occupied|taken|throttled|rate-limited|overloaded|booked|in use|out of)
    (disk|drive|laptop|phone|machine|network|connection|quota) (was|were|had)
    (went|got) (down|offline|tired|sick), had (just|nearly|almost|not yet|not finished|run out|expired)
    mid-(update|upgrade|migration|release|rebase|run|deploy), (was|were|got) (restored|renewed|back up|lifted), came back
    on (a|the) (train|plane|bus|road|phone|call), flight, airport, hotel, cafe, café, travelling, traveling, commute, vacation, holiday, on leave, day off
    between meetings, on (a|the|their|his|her) (phone|tablet), sharing (the|their|his|her|a) screen, presenting
    battery, wifi, wi-fi, hotspot, tethered, metered, mobile data, borrowed, headache, migraine, asleep
  occasion: |
    incident, freeze, (was|were) being, demo, meeting, presentation, talk, lecture, workshop, webinar, conference, interview, (video|phone|client) call, screen share, recording
    launch, deadline, hotfix, pitch, visit, trip, party, lunch, dinner, slide, slides, deck, screenshot, email, letter, newsletter, post, memo
    prototype, spike, experiment, proof of concept, throwaway, rehearsal, exam, invitation, flyer, brochure, proposal, press release, (message|note|reply) to
  remark: |
    remarked, mentioned, commented, in passing, offhand, grumbled, joked, thought, felt, found (it|the|them), seemed, looked, a bit, a little
    too (loud|bright|busy|long|big|small|dark), (asked|said|told me|wanted) (me|us|) (not|) to (wait|hold off|leave|skip|pause|drop|stay)
    asked for, asked (me|us|) to, wanted, needed, liked, preferred, (did not|didn't) (want|like)
    ^ (why :|) (during|while|for the), while (we|the user|he|she|they|i), during (the|a|an), (for|on|in|about) one, a single, one (particular|specific)
  outburst: |
    lost (their|his|her) (temper|patience|cool), snapped, shouted, yelled, swore, ranted, blew up, flew into a rage, outburst, in (all|) (caps|capitals)
    in (anger|frustration|exasperation), (was|were|got|became) (very|really|so|) (furious|angry|mad|livid|irritated|exasperated|upset|fed up), angrily
  guess: |
    (probably|presumably|apparently|likely|maybe|perhaps|evidently|seemingly) (prefer|prefers|want|wants|like|likes|dislike|dislikes|hate|hates|means|meant|doesn't|don't|does not|do not)
    (seems|seem|appears|appear|must|might|may) (to|) (prefer|dislike|hate|be annoyed), i (guess|assume|assumed|suppose|suspect|inferred|infer|took that|take it)
    (suggests|implies) (that|) (they|he|she|the user) (like|likes|prefer|prefers|want|wants|dislike|dislikes)
    my (guess|assumption|inference), (did not|didn't|never) (say|said|state|stated|confirm|confirmed) (so|it|this|that $|why), inferred from
  harm: |
    caused, causing, broke, destroyed, ruined, took down, wasted, lost, erased, wiped, overwrote, corrupted, had to (be|redo|revert|fix|clean), corrected, frustrated, annoyed
    i, silently, regression, regressions, mistake, wrong, missed, forgot, bug, bugs, (saw|found|noticed|discovered) that
  standing: |
    (standing|permanent|hard|firm|blanket|general|team|company|house|project) (rule|policy|instruction|order|convention|preference)
    policy, from now on, going forward, in (the|) future, repeatedly, (multiple|several|many|#) (times|occasions|sessions|incidents)
    twice, more than once, recurring, (asked|said|told me|happened) again, as a rule, (second|third) time, consistently, non-negotiable, every time, each time, keeps (asking|happening|correcting)
  source: |
    said, says, asked, told, stated, explicitly, requested, corrected, confirmed, instructed, complained, according to, per (the user|user), user feedback
    rejected, pushed back, flagged, decided, agreed, measured, benchmarked, observed
  safety: |
    secret, secrets, credential, credentials, password, passwords, api key, api keys, private key, pii, privacy, personal data, nda
    confidential, security, irreversible, destructive, data loss, force-push, force push, legal, licence, license, compliance, gdpr
    leak, leaks, injection, (cannot|can't) be (undone|recalled|restored|recovered|reversed)
unless:
  harm: i (asked|was asked|was told|started|guess|assume|assumed|suppose|suspect|inferred|infer), lost (their|his|her) (temper|patience|cool)
