"""A tool that a note prescribes, where the project's lockfile or manifest shows another for the job."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.topics import Topic, leads_of
from memlint.checks.protocol import RuleOptions
from memlint.language.values import Value
from memlint.model import Statement, Violation

# Commands that have nothing to do with the project's own packages.
UNRELATED = re.compile(
    r"`\w+ (?:[^`]*(?:-g|--global)\b|publish|view|info|login|whoami|pack|audit|link|tool|create|init)"
)
OF_A_POINTER = -1  # the note itself leads a finding, not its index line
ASIDE = ("history", "gone", "example", "if", "future", "other-project", "exception")


class Options(RuleOptions, frozen=True):
    families: list[str]
    always_there: list[str]


def prescribes(context: CheckContext, topic: Topic, statement: Statement, value: Value) -> bool:
    if any(not s.cues.isdisjoint(ASIDE) for s in (statement, *leads_of(topic.doc, statement))):
        return False
    written = statement.text[value.start : value.end]
    if written.startswith("`") and " " in written:
        return not UNRELATED.match(written)
    before = [token for token in context.parse(statement).tokens if token.end <= value.start][-2:]
    return any("using" in token.cues for token in before) or "using-last" in statement.cues


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    facts = context.store.facts
    rivals = {
        (family, tool): used
        for family in options.families
        for used in context.families.get(family, ())
        if used in facts.tools
        for tool in context.families[family]
        if tool not in facts.mentioned and tool not in facts.tools and tool not in options.always_there
    }
    for topic in context.topics if rivals else ():
        text = " ".join(statement.text for statement in topic.statements).lower()
        # A note that names both knows of both.
        suspects = {key: used for key, used in rivals.items() if key[1] in text and not re.search(rf"\b{used}\b", text)}
        for statement in topic.statements if suspects else ():
            if statement.kind == "code" or not any(tool in statement.text.lower() for _, tool in suspects):
                continue
            claim = context.claim(topic.doc, statement)
            for value in () if claim.is_history or statement.part == "why" else claim.values:
                if (used := suspects.get((value.kind, value.value))) and prescribes(context, topic, statement, value):
                    shown = {"own": value.value, "used": used, "family": value.kind, "file": facts.tools[used].name}
                    cause = f"{topic.note.source.path if topic.note else topic.doc.source.path}:{value.value}"
                    yield Violation(
                        locate_statement(topic.doc, statement),
                        shown,
                        confidence="medium",
                        cause=cause,
                        weight=OF_A_POINTER if topic.kind == "pointer" else 0,
                    )
