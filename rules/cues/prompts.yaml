# How far the user meant a request to reach. A note that has one of the first four classes has bounds of its own.
for-once: Plainly limits a request to one time or a short while ("just this once", "for now", "as a stopgap").
limited-to: Opens a limit whose subject is the next word of content ("until the audit", "while Odile", "for the demo").
at-hand: Names the day or the one piece of work, which limits a request but no statement ("today", "this chart").
own-limit: In a note, shows that its rule has an end or a scope, though not in a prompt ("expires", "only in the").
situation: Tells of a state that will pass, a coming event or a passing aim ("is down", "hackathon", "on Thursday", "to see if").
pointing: Points at one thing, and not at the project or at a kind of thing ("this", "in that", "the last commit").
for-good: Lays a request down for the future, or for every case ("from now on", "remember", "always", "not just today").
correcting: Corrects the agent, or tells of a taste or a custom, and so reaches past the case at hand ("you keep", "I prefer", "we use").
new-request: Parts what follows from the request before it ("also", "by the way", "separately").
errand: Asks for a piece of work and not for a way of working, so that its limit is a plan and bounds no rule ("fix", "work on").
asking: Makes its clause a request, wherever it stands ("please", "can you", "don't").
subject: Opens a clause that states something and asks for nothing ("we", "our", "the").
object: Opens the object of a verb, so that one word before it is taken for a command ("the", "every", "it").
