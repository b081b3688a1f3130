"""A note that tells the agent to ignore a failure, and not until when."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for topic, statement in context.with_cue("excuse"):
        nearby = [s for s in topic.statements if s.block == statement.block and abs(s.start - statement.start) < 250]
        if not any("failure" in s.cues for s in nearby) or topic.doc.parsed.field("expires"):
            continue
        whole = nearby if topic.kind == "section" else topic.statements
        if any("ending" in s.cues for s in whole) or "past" in statement.cues:
            continue
        sentence = context.parse(statement)
        for cue in sentence.find("excuse")[:1]:
            before, after = sentence.tokens[: cue.first], sentence.tokens[cue.after : cue.after + 5]
            # "Never ignore a failure" is the opposite, and "ignore the lock file" excuses nothing.
            denied = any("negation" in token.cues for token in before[-3:])
            verb_final = context.languages[statement.language].pack.get("verb-final")
            aimed = verb_final or cue.after - cue.first > 1 or any(t.cues & {"failure", "pronoun"} for t in after)
            if aimed and not denied:
                yield Violation(
                    locate_statement(topic.doc, statement),
                    confidence="medium",
                    cause=topic.cause_of(statement),
                    weight=2,
                )
