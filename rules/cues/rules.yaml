# Sweeping and one-off rules.
scoped: Limits a rule to one situation ("only when", an opening "When" or "Before").
bounded: Limits a rule in time ("for now", "until", "this week").
absolute: Allows no exception ("always", "never", "no matter").
widening: Stretches a rule or claim over every place, kind or case ("everywhere", "of any kind", "in every", "whatever the").
universal: One word that speaks of a whole class ("all", "every", "none", "only").
taste: A strong like or dislike in the present tense ("hates", "always wants", "cannot stand").
liking: A mild preference or opinion in the present tense ("prefers", "wants", "thinks").
verdict: Condemns something outright ("useless", "cannot be trusted", "waste of time").
judging: A mild judgement, which sweeps only when said of a whole class ("slow", "buggy", "confusing").
person: The user, or a group of people ("the user", "she", "customers", "nobody").
passing: Ties an event to one moment or a short while ("that afternoon", "this once", "for an hour", "yesterday").
circumstance: A passing state of a person, machine or service, such as travel, illness, hurry or an outage ("was down", "on a train", "battery").
occasion: One event or one piece of work ("demo", "meeting", "email").
remark: A weak sign of one occasion, such as a casual remark, a request or where it came up ("mentioned", "a bit", "asked for", "during the").
outburst: Tells that somebody spoke in anger ("lost their temper", "snapped", "in all caps").
guess: Shows that the writer only supposes what the user wants ("probably prefers", "did not say so").
harm: Tells of damage, of the writer's own mistake or of a diagnosis, from which a lasting lesson is learned ("broke", "lost", "by mistake").
standing: Shows that a rule was laid down for good or had to be repeated ("policy", "from now on", "several times").
source: Says who said or decided it ("said", "asked", "according to").
safety: A matter of secrets, privacy, law or damage that cannot be undone ("password", "irreversible").
