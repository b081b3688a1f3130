# English. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: |
    <just> (for|) this (once|time), this time (round|around), just the once, for once, (one time|once|here|today|tonight) only, (just|only) (here|today|tonight)
    <just> (for|in|on|of|from|with) (this|that) (one|go|round), (on|in) this (occasion|instance|one case), (this|that) (particular|specific), this one <piece>
    (just|only) (for|in|on) (this|that|these), (this|that) <piece> (only|alone), for (this|that) <piece>, this <piece> (is|goes) (going to|going out|for|to)
    <just> for (now|today|tonight|the moment|the time being|the duration|the day|the weekend|the afternoon|a moment|a bit|a while|a sec|a minute)
    (in|for) the (meantime|interim), (till|until|til) (then|further notice), temporarily, provisionally, ^ exceptionally, short term
    as (a|an) (stopgap|one-off|one off|one-time|experiment|trial|quick fix|temporary|workaround|favour|favor), ^ as (a|an) (exception|test)
    (it's|its|this is) (just|only|) a (one-off|one off|one-time|throwaway|stopgap), (make|making) an exception, (won't|not) (make|making) a habit
    for the (rest|remainder) of (the|this|our) (<span>|session|conversation|chat), for the rest of (today|tonight), (for|over) the next (#|few|couple|half|<span>)
    ^ for <count> <span>, for <count> <span> (and see|to see|as a trial), for (a|the|this) first (pass|draft|cut|go), (just|only) to (see|compare|unblock), out of curiosity
  limited-to: |
    until, till, til, untill, while, whilst, as long as, during (the|this|my|our|her|his|today's), (through|thru) <weekday>
    (just|only) for (the|my|our), for the … only, for (the|my|our|this|today's|tomorrow's|tonight's) (<occasion>|… <occasion>)
  at-hand: |
    today, tonight, right now, rn, atm, at the moment, this (morning|afternoon|evening|week|weekend|sprint|month|quarter), in this case
    this <piece>, (in|on|of|from|to) that <piece>, these (slides|charts|plots|figures|commits|emails)
  own-limit: |
    temporary, one-off, expires, expired, lapses, revert, reverted, exception, unaffected, (wait|waits) for, (only|just) (for|in|on|during|when|while|if|after|once)
    (applies|apply|holds) (only|to the), (does not|doesn't) apply, not a (general|standing|lasting), ^ (for|in|on) (the|that), that (day|week), <weekday>
  situation: |
    (on|by|for|till|until|before) <weekday>, tomorrow, tmrw, tmr, tomorrow's, next (week|<weekday>), (today's|tonight's|this <span>'s)
    (at|by|it's) # (am|pm), before the #, in (an|#) (hour|minutes|mins|min|hours), last minute
    <occasion>, deadline, conference, lecture, incident, freeze, trip, party, spike, throwaway, rehearsal, standup, retro, meetup, hackathon, wedding
    birthday, funeral, anniversary, christmas, halloween, holidays, viva, submission, pilot, prototyping, quota, rate-limited, embargoed, jet-lagged
    <i-am> (off|away|heading|about to|stuck|tired|exhausted|sick|ill|speaking|showing|recording|checking|testing|debugging|practising|practicing|on my|on a|at a|at the|in a)
    (is|are|it's) (still|currently|) (down|broken|offline|away|out of|off sick|full|frozen|booked|being|going to), currently
    seeing as, (since|as|because) (it's|we're), (hasn't|haven't|havent|hasnt) … yet
    (want|wanna|like) to (see|compare|try|get a feel), (to|let's) see (if|whether|how|what), tide (us|me) over
    for (fun|a laugh|her|him), so i can (reproduce|compare|get this)
    (quick|rough) (look|peek|check|draft|sketch|idea|pass|test), quick and dirty, sanity check, (humour|humor) me, normally i, i normally, ordinarily, than usual
    (put|switch|change|turn) (it|them) back, (after|once) (we're|i'm|it's) done, before then
    the rest (of … |)(is|are|can|stay|stays), the others (are|stay), nowhere else, ^ for (the|my|that)
    (figure|fig|table|slide|chapter|question|exercise|reviewer) #
  pointing: |
    this, (in|on|of|for|from|to|into|with|<doing>) (that|those), the (last|next) <piece>
  for-good: |
    always, never, ever, forever, permanent, permanently, for good, from (now|here|today) (on|onwards|onward|on out), going forward, moving forward
    in (the|) future, for future, henceforth, next time, (every|each|any) time, anytime, whenever, remember, memorise, memorize, (keep|bear) (that|this|it|) in mind
    (don't|dont|do not) forget, (make|take) a note, (save|add|put) (that|this|it) (to|in) (your|) memory
    in general, generally, as a rule, by default, the default, default to
    (standing|house|hard|general|team|new|our) (rule|convention|style|standard), policy, once and for all, everywhere, across the board, as always, as usual
    (not|isn't|isnt) (just|only) (for|in|on|) (this|today|now|here|tonight), (not|isn't|isnt) (a one-off|temporary), (goes|applies|holds|same) (for|to) (all|every|any)
    (all|every|any) (of|) (my|our|) (project|projects|repo|repos|future|other|later), keep (doing|it that way)
    (any|every|anything|everything|all) (…|) you (write|make|create|send|add|touch)
    (told|asked) you (before|already), (second|third|fourth|last) time (i|you|i've|you've), again this time
    (in|for|on|across) (all|every), all (my|our), and (in|for|on) (any|every|all)
  correcting: |
    ^ (no|nope) $, ^ you
    (you|you've|u) (keep|kept|used|forgot|missed|added|put|did|didn't|had|got|wrote|made|left|were|should|shouldn't), why (did|do|are|is|would) (you|u|there)
    ^ (please|) stop, quit, again $, wrong, not what i, (don't|dont|do not) do (that|this), before (telling|you tell|you say)
    got (burned|burnt|bitten), (is|are|was) (too|way too|useless|misleading|unreadable)
    (i|we) (much|really|) (prefer|like|love|hate|dislike|use|follow|write|do|don't use|don't do|don't like|can't stand|can't read), i'd rather, we (switched|moved|migrated|decided|agreed)
    (belong|belongs), convention, conventions, (that's|this is) how, (in|for|on|to) this (project|repo|repository|codebase|team|company), around here, new to
  new-request: also, btw, by the way, separately, unrelated, meanwhile, oh and, (one|another) (more|other|) thing, ^ now, while (you're|you are) at it
  asking: |
    please, pls, plz, (can|could|would|will) (you|u|we), you (can|may), feel free, let's, lets, (i|we) (just|only|) (need|want)
    i'd like, ^ (need|no), (^|so|just|and|then) <doing>, don't, dont, do not, no need
  subject: i, i'm, i've, we, we're, our, my, the, it, it's, this, that's, there, there's, here's, they, he, she
  object: the, a, an, this, these, those, every, each, all, any, it, them, me, my, everything, anything, out, up
  errand: |
    fix, fixed, finish, finished, debug, implement, investigate, tackle, (find|work|figure) out, upgrade, refactor, set up
    (make|get) … (pass|work|working|green), (work|working|focus|focusing) on, look (at|into), (get|need) … done
    ^ (please|can you|could you|) (review|update|deploy|check|explain|read|test)
unless:
  for-once: this time (zone|series|format|range|window|stamp), for once and for all
  limited-to: |
    (until|till|til) (you|you've|you're|told|asked), (until|till|til) i (say|ask|tell|approve|confirm|give), (wait|waits|retry|retrying|loop|poll) (…|) (until|till|til)
    (until|till|til) (it|they) (passes|pass|succeeds|succeed|works|work), (a|the) while
    while (loop|loops|you|you're|ur|writing|editing|working|running|doing|coding|reviewing|testing|keeping|using)
  at-hand: (by|before|until|of|from|since|starting) (today|tonight|this <span>), (date|time) … today, (like|as in|same as) (this|that) <piece>
  for-good: never mind, (in|for|on|across) all (the|of|these|those|#), remember (when|how), (i|can't|don't) remember
  errand: (the|a|this|that|quick|real) fix, debug (banner|log|logs|logging|output|mode|build|flag|prints)
  situation: today's date, for (the|my) (record|future|love|most|last time|information)
  correcting: you (can|may|have)
  pointing: (like|as in|same as) this, this (project|repo|repository|codebase|team|company|machine|way|kind|sort|is)
macros:
  just: "|just|only"
  doing: make|keep|leave|put|drop|skip|squash|amend|merge|send|write|run|use|hardcode|stub|bump|hide|mute|silence|translate|bypass|pause|forget|redo|shorten|train|stamp|round|exclude|paste|reword|rewrite|summarise|summarize
  i-am: i'm|im|i am|we're|we are
  count: "a|an|one|a few|a couple of|#"
  span: hour|hours|day|days|week|weeks|month|sprint|afternoon|evening
  piece: chart|plot|figure|graph|diagram|map|slide|deck|screenshot|email|letter|cover letter|message|reply|answer|post|blog post|report|summary|draft|essay|paragraph|pr|pull request|commit|branch|release|run|task|ticket|session|conversation|patch|hotfix|deploy|export|import|demo|prototype|spike|experiment|exercise|announcement|notice|speech|cv|article|paper|assignment|comparison|analysis|batch|upload|merge
  occasion: demo|presentation|talk|meeting|interview|launch|workshop|webinar|poster|screenshot|recording|mockup|prototype|hackathon|pitch|hotfix|audit|exam
