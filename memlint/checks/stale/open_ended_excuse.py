"""A note that tells the agent to ignore a failure, and not until when."""

from collections.abc import Iterator, Sequence

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.precedence import EXCUSE, precedence
from memlint.analysis.subjects.passages import passages_with
from memlint.analysis.topics import Topic, paragraph_around
from memlint.checks.protocol import RuleOptions
from memlint.model import Statement, Violation

NEAR = 250  # characters
SHORT = 8  # statements; all of such a note is about one failure
MOST_READ = 100  # statements of a note, in which the end of an excuse is looked for
NEGATION_REACH, OBJECT_REACH = 3, 5  # tokens


def passage_around(topic: Topic, statement: Statement) -> Sequence[Statement]:
    if topic.kind == "note" and len(topic.statements) <= SHORT:
        return topic.statements
    return [s for s in paragraph_around(topic.doc, statement) if abs(s.start - statement.start) < NEAR]


def excuses(context: CheckContext, statement: Statement) -> bool:
    """ "Never ignore a failure" is the opposite, and "ignore the lock file" excuses nothing."""
    sentence = context.parse(statement)
    cue = sentence.find("excuse")[0]
    if any("negation" in token.cues for token in sentence.tokens[: cue.first][-NEGATION_REACH:]):
        return False
    is_phrase = cue.after - cue.first > 1
    if is_phrase or context.languages[statement.language].pack.get("verb-final"):
        return True
    return any(token.cues & {"failure", "pronoun"} for token in sentence.tokens[cue.after :][:OBJECT_REACH])


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for topic, statement in passages_with(context.topics, "excuse"):
        if statement.cues & {"past", "not-excuse"} or topic.doc.parsed.field("expires"):
            continue
        nearby = passage_around(topic, statement)
        whole = nearby if topic.kind == "section" else (*nearby, *topic.statements[:MOST_READ])
        has_end = any("ending" in other.cues for other in whole)
        if any("failure" in other.cues for other in nearby) and not has_end and excuses(context, statement):
            yield Violation(
                locate_statement(topic.doc, statement),
                confidence="medium",
                cause=topic.cause_of(statement),
                weight=precedence(EXCUSE, topic, statement),
            )
