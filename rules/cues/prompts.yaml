# How far the user meant a request to reach. A note that has one of the first four classes has bounds of its own.
for-once: Plainly limits a request to one time or a short while ("just this once", "for now", "as a stopgap").
limited-to: Opens a limit whose subject is the next word of content ("until the audit", "while Odile", "for the demo").
at-hand: Names the day or the one piece of work, which limits a request but no statement ("today", "this chart").
own-limit: In a note, shows that its rule has an end or a scope, though not in a prompt ("expires", "only in the").
for-good: Lays a request down for the future, or for every case ("from now on", "remember", "always", "not just today").
new-request: Opens another request within a sentence ("also", "by the way", "but").
errand: Asks for a piece of work and not for a way of working, so that its limit is a plan and bounds no rule ("fix", "work on").
