# Tense, mood, negation and the joints of a sentence.
past: A finite verb in the past tense.
present: A finite verb in the present tense.
future: A verb or a phrase that puts something in the future.
before-adjective: A word after which a participle describes a thing, and does not tell of the past.
must: A modal of obligation.
command: A verb that gives an order when it opens a clause.
negation: Denies what follows it; in a `verb-final` language, its whole clause.
not-negation: A phrase with a negation in it that denies nothing, such as "not only".
condition: Opens a clause that says when the main clause holds.
reason: Opens a clause that gives a cause or a consequence.
because: Marks a sentence as giving a reason.
if: Makes a sentence speak of any such case, and not of one.
relative: A relative pronoun.
pronoun: A pronoun that can stand for a thing just named.
conjunction: Joins two words or clauses.
either: Joins the last of a list of alternatives.
but: Opens a clause that goes against the one before.
preposition: Parts what is done from where, or for whom.
example: Introduces an example.
imperative: A verb form that gives an order wherever it stands.
participle: A past participle. Mostly given as a shape.
condition-last: Ends a clause that says when the main clause holds. For `verb-final` languages.
reason-last: Ends a clause that gives a cause. For `verb-final` languages.
contrast-last: Rejects what stands before it in favour of what follows. For `verb-final` languages.
clause-end: A verb ending that joins its clause to the next. For `verb-final` languages.
