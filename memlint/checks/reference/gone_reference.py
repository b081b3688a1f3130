"""A cited file, make target or package script that git shows was deleted or renamed."""

from collections.abc import Iterator

from memlint.analysis.ages import line_age
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.topics import Topic, leads_of
from memlint.checks.protocol import RuleOptions
from memlint.language.citations import Citation, citations
from memlint.model import Removal, Statement, Violation

KNOWS = ("gone", "history", "removes", "example", "other-project", "generated")
UNFINISHED = ("open", "open-title")


class Options(RuleOptions, frozen=True):
    commands: bool  # report targets and scripts, or else files


def knows(topic: Topic, statement: Statement, name: str, removal: Removal) -> bool:
    """Whether the note itself tells that the thing is gone, or speaks of another one."""
    if removal.successor and removal.successor in topic.doc.text:
        return True
    mentions = [s for s in topic.statements if name in s.text]
    titles = [s for s in topic.statements[:2] if s.kind == "description"]
    around = (*mentions, *leads_of(topic.doc, statement))
    return any(not s.cues.isdisjoint(KNOWS) for s in around) or any("other-project" in s.cues for s in titles)


def violation(
    context: CheckContext, topic: Topic, statement: Statement, cited: Citation, removal: Removal
) -> Violation:
    around = (statement, *leads_of(topic.doc, statement))
    is_status = any(not s.cues.isdisjoint(UNFINISHED) for s in around)
    age = line_age(topic, statement)
    # Words written after the removal more likely mean another branch, or a file yet to be made.
    later = age is not None and age.evidence == "git" and age.day > removal.day
    is_past = statement.kind != "code" and not is_status and context.parse(statement).tense() == "past"
    doubtful = is_past or "negation" in statement.cues or statement.part == "why"
    facts = {"what": cited.name, "runner": cited.runner, "successor": removal.successor}
    facts |= {"commit": removal.commit[:8], "day": removal.day.isoformat()}
    variant = "deleted" if not removal.successor else "status" if is_status else "renamed"
    where = locate_span(topic.doc, statement.start + cited.start, statement.start + cited.end)
    sure = "low" if doubtful else "medium" if later else "high"
    # The files that one commit took from a file of many facts are one cause too.
    cause = topic.cause if topic.kind != "section" else f"{topic.doc.source.path}:{removal.commit}"
    return Violation(
        where, facts | {"is_status": is_status}, (), sure, variant, cause, is_status - (topic.kind == "pointer")
    )


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    gone = {key: one for key, one in context.store.facts.gone.items() if bool(key[0]) == options.commands}
    for topic in context.topics if gone else ():
        names = [name for _, name in gone if name in topic.doc.text and name not in context.store.source.entries]
        for statement in (s for s in topic.statements if any(name in s.text for name in names)):
            for cited in citations(statement):
                removal = gone.get((cited.runner, cited.name))
                if removal and cited.name in names and not knows(topic, statement, cited.name, removal):
                    yield violation(context, topic, statement, cited, removal)
