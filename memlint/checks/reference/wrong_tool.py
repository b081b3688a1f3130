"""A tool that a note prescribes, where the project's lockfile or manifest shows another for the job."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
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


class UsedTool(NamedTuple):
    name: str
    shown_by: str  # a lockfile or manifest


Rivals = dict[tuple[str, str], UsedTool]  # by the family and the name of a tool that the project does not use


def prescribes(context: TextContext, topic: Topic, statement: Statement, value: Value) -> bool:
    if any(not s.cues.isdisjoint(ASIDE) for s in (statement, *leads_of(topic.doc, statement))):
        return False
    written = statement.text[value.start : value.end]
    if written.startswith("`") and " " in written:
        return not UNRELATED.match(written)
    before = [token for token in context.parse(statement).tokens if token.end <= value.start][-2:]
    return any("using" in token.cues for token in before) or "using-last" in statement.cues


def check_topic(context: TextContext, topic: Topic, rivals: Rivals) -> Iterator[Violation]:
    text = " ".join(statement.text for statement in topic.statements).lower()
    # A note that names both knows of both.
    suspects = {key: one for key, one in rivals.items() if key[1] in text and not re.search(rf"\b{one.name}\b", text)}
    for statement in topic.statements if suspects else ():
        if statement.kind == "code" or not any(tool in statement.text.lower() for _, tool in suspects):
            continue
        claim = context.claim(topic.doc, statement)
        for value in () if claim.is_history or statement.part == "why" else claim.values:
            if (used := suspects.get((value.kind, value.value))) and prescribes(context, topic, statement, value):
                yield Violation(
                    locate_statement(topic.doc, statement),
                    {"own": value.value, "used": used.name, "family": value.kind, "file": used.shown_by},
                    confidence="medium",
                    cause=f"{(topic.note or topic.doc).source.path}:{value.value}",
                    weight=OF_A_POINTER if topic.kind == "pointer" else 0,
                )


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    facts = context.store.facts
    rivals = {
        (family, tool): UsedTool(used, facts.tools[used].name)
        for family in options.families
        for used in context.families.get(family, ())
        if used in facts.tools
        for tool in context.families[family]
        if tool not in facts.mentioned and tool not in facts.tools and tool not in options.always_there
    }
    return find_cached(context, context.topics if rivals else (), check_topic, rivals)
