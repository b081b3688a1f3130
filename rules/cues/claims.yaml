# What a sentence affirms, denies, limits and orders.
light-verb: A verb that says nothing of its object, and is left out when two claims are compared ("use", "run", "add").
banned: Forbids what stands before it in its clause ("is forbidden", "is not allowed").
banning-lead: In a short heading or lead-in, forbids every item of the list under it ("Never:", "Anti-patterns").
contrast: Rejects what follows it in favour of the rest of the sentence ("instead of", "rather than").
rejection: A negation that rejects the next words when it opens a clause ("A, not B"; "without B"). Not in verb-final languages.
omitting: A negating verb that a second negation cancels ("never skip A" asks for A). It is also a `negation`.
keeping: The verb of "keep A out of B", which denies A.
out-of: The "out of" of "keep A out of B".
preferring: The verb of "prefer A over B".
rather: The word before the losing side of "prefer A over B".
lacking: '"Without", "other than": after a negation it asks for what follows ("never A without B").'
label: Stands before a number that is a name and no amount ("step 3", "issue 12").
before: Stands before the step that comes later ("before", "prior to").
after: Stands before the step that comes earlier ("after", "once").
then: Stands between two steps in their order ("then", "afterwards").
exception: Says that a rule does not hold everywhere, or that another still does ("except", "does not apply", "is fine").
changed: Tells that one thing has taken the place of another ("moved from", "replaced by"), so it repeats no older note.
purpose: Opens a purpose that is put with a negating verb, and forbids nothing ("to avoid"). Not in verb-final languages.
only: '"Only", "solely".'
limit: Stands before an upper bound ("at most", "up to").
floor: Stands before a lower bound ("at least").
approximate: Stands before a rough amount ("about", "roughly").
denies-clause: In a verb-final language, a word that denies its whole clause although the verb is not negated ("must not").
counter: A counting word between a number and its noun.
next: A word that means "then" only after a `first`, and has other senses alone.
first: '"First", where `next` needs it.'
