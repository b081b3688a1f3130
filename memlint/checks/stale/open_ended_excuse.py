"""Finds a note that tells the agent to ignore a failure, and not until when."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.checks.protocol import RuleOptions
from memlint.checks.stale import EXCUSE, as_stale
from memlint.model import Violation
from memlint.tree.nodes import Sentence

SHORT_NOTE = 8  # All of a note with so few sentences is about one failure.
NEGATION_REACH, OBJECT_REACH = 3, 5  # tokens


def excuses(sentence: Sentence) -> bool:
    """The words "never ignore a failure" say the opposite, and "ignore the lock file" excuses nothing."""
    tokens, cue = sentence.reading.tokens, sentence.reading.find("excuse")[0]
    if any("negation" in token.cues for token in tokens[: cue.first][-NEGATION_REACH:]):
        return False
    if cue.after - cue.first > 1 or sentence.language.verb_final:
        return True
    if cue.first and "preposition" in tokens[cue.first - 1].cues:
        return False  # "It teaches us to ignore it" orders nothing.
    return any(token.cues & {"failure", "pronoun"} for token in tokens[cue.after :][:OBJECT_REACH])


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for sentence in context.find_live("excuse"):
        doc = sentence.doc
        is_about_failure = doc.holds_one_fact and len(doc.sentences) <= SHORT_NOTE and doc.has("failure")
        if is_about_failure and not doc.field("expires") and not doc.has("ending") and excuses(sentence):
            yield as_stale(context, sentence, EXCUSE, {})
