# English. rules/cues/prompts.yaml says what each class means.
cues:
  for-once: |
    <just> (for|) this (once|time), this time (round|around), just the once, for once, (one time|once|here|today|tonight) only, (just|only) (here|today|tonight)
    <just> (for|in|on|of|from|with) (this|that) (one|go|round), (on|in) this (occasion|instance|one case), (this|that) (particular|specific), this one <piece>
    (just|only) (for|in|on) (this|that|these), (this|that) <piece> (only|alone), for (this|that) <piece>, this <piece> (is|goes) (going to|going out|for|to)
    <just> for (now|today|tonight|tomorrow|the moment|the time being|the duration|the day|the weekend|the afternoon|a moment|a bit|a while|a sec|a minute)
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
    temporary, expires, expired, lapses, revert, reverted, exception, unaffected, (wait|waits) for, (only|just) (for|in|on|during|when|while|if|after|once)
    (applies|apply|holds) (only|to the), (does not|doesn't) apply, not a (general|standing|lasting), ^ (for|in|on) (the|that), that (day|week), <weekday>
  for-good: |
    always, never, ever, forever, permanent, permanently, for good, from (now|here|today) (on|onwards|onward|on out), going forward, moving forward
    in (the|) future, for future, henceforth, next time, (every|each|any) time, anytime, whenever, remember, memorise, memorize, (keep|bear) (that|this|it|) in mind
    (don't|dont|do not) forget, (make|take) a note, (save|add|put) (that|this|it) (to|in) (your|) memory, in general, generally, as a rule, by default, the default, default to
    (standing|house|hard|general|team|new|our) (rule|convention|style|standard), policy, once and for all, everywhere, across the board, as always, as usual
    (not|isn't|isnt) (just|only) (for|in|on|) (this|today|now|here|tonight), (not|isn't|isnt) (a one-off|temporary), (goes|applies|holds|same) (for|to) (all|every|any)
    (all|every|any) (of|) (my|our|) (project|projects|repo|repos|future|other|later), keep (doing|it that way), (any|every|anything|everything|all) (…|) you (write|make|create|send|add|touch)
    (told|asked) you (before|already), (second|third|fourth|last) time (i|you|i've|you've), again this time, and (in|for|on) (any|every|all)
  new-request: but, also, btw, by the way, separately, unrelated, meanwhile, plus, oh and, and (please|also)
  errand: |
    fix, fixed, finish, finished, debug, implement, investigate, tackle, (work|working|focus|focusing) on, look (at|into), (get|need) … done
    ^ (please|can you|could you|) (review|update|deploy|check|explain|read|test)
unless:
  for-once: this time (zone|series|format|range|window|stamp), for once and for all
  limited-to: |
    (until|till|til) (you|you've|you're|told|asked), (until|till|til) i (say|ask|tell|approve|confirm|give), (wait|waits|retry|retrying|loop|poll) (…|) (until|till|til)
    (until|till|til) (it|they) (passes|pass|succeeds|succeed|works|work), (a|the) while, while (loop|loops|you|you're|ur|writing|editing|working|running|doing|coding|reviewing|testing|keeping|using)
  at-hand: (by|before|until|of|from|since|starting) (today|tonight|this <span>), (date|time) … today, (like|as in|same as) (this|that) <piece>
  for-good: never mind, remember (when|how), (i|can't|don't) remember
  errand: (the|a|this|that|quick|real) fix
macros:
  just: "|just|only"
  count: "a|an|one|a few|a couple of|#"
  span: hour|hours|day|days|week|weeks|month|sprint|afternoon|evening
  piece: chart|plot|figure|graph|diagram|map|slide|deck|screenshot|email|letter|cover letter|message|reply|answer|post|blog post|report|summary|draft|essay|paragraph|pr|pull request|commit|branch|release|run|task|ticket|session|conversation|patch|hotfix|deploy|export|import|demo|prototype|spike|experiment|exercise
  occasion: demo|presentation|talk|meeting|interview|launch|workshop|webinar|poster|screenshot|recording|mockup|prototype|hackathon|pitch|hotfix|audit|exam
