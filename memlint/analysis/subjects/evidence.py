"""What the repository shows of the things that a passage names, in plain lines for a judge to weigh."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.history import name_commit
from memlint.analysis.subjects.versions import VERSION, find_package
from memlint.language.citations import citations, cited_settings, named_things
from memlint.model import Document, Statement, shorten_hash


def describe_statement(context: CheckContext, statement: Statement) -> Iterator[str]:
    facts = context.store.facts
    for cited in citations(statement):
        if removal := facts.gone.get((cited.kind, cited.name)):
            fate = f"became {removal.successor}" if removal.successor else "was removed"
            yield f"{cited.name} {fate} in commit {shorten_hash(removal.commit)} ({removal.day})"
    for thing in named_things(statement) if facts.arrivals else ():
        if arrival := facts.arrivals.get((thing.name, "")):
            where = "" if arrival.path == thing.name else f" to {arrival.path}"
            yield f"{thing.name} exists; it was added{where} in {name_commit(arrival.commit)}"
    for cited, value in cited_settings(statement):
        if new := facts.new_values.get((cited.name, value)):
            yield f"{cited.name} is {new.value} in {new.path}, after {name_commit(new.commit)}"
    for match in VERSION.finditer(statement.text) if facts.pins else ():
        _, package = find_package(context, statement, match) or ("", None)
        for pin in facts.pins[package] if package else ():
            yield f"{pin.manifest} has {package} {pin.version}"


def facts_about(context: CheckContext, doc: Document, start: int, end: int) -> list[str]:
    inside = (statement for statement in doc.parsed.statements if statement.end > start and statement.start < end)
    return list(
        dict.fromkeys(
            context.store.mask(line) for statement in inside for line in describe_statement(context, statement)
        )
    )
