"""Named settings, whose value a note copied from the code."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.history import Claim, Overtaken, commit_event, find_overtaken
from memlint.analysis.subjects.passages import SUPPOSED, cues_around, day_of, find_citing
from memlint.language.citations import cited_settings

NOT_THE_VALUE = SUPPOSED | {"history", "past", "future", "negation"}


def find(context: CheckContext) -> Iterator[Overtaken]:
    new_values = context.store.facts.new_values
    for passage in find_citing(context, {name for name, _ in new_values}):
        statement = passage.statement
        for cited, value in cited_settings(statement):
            new = new_values.get((cited.name, value))
            if not new or cues_around(passage) & NOT_THE_VALUE or new.value in statement.text.lower().split():
                continue
            claim = Claim(cited.name, value, passage, f"{cited.name} as {value}", day_of(context, passage))
            event = commit_event(cited.name, new.value, new.commit)
            source = f"{new.path}, after {event.source}"
            event = event._replace(source=source, confidence="medium", variant="setting", is_final=True)
            yield from find_overtaken([claim], [event])
