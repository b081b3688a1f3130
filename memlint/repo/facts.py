"""What the repository proves about the things that notes cite: the questions, and their answers in one record."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from memlint.language.citations import (
    ABSENT_CUES,
    PATH,
    PRODUCT_PAIR,
    SLASH_COMMAND,
    SYMBOL,
    citations,
    citations_and_links,
    cited_settings,
    may_be_planned,
    sought_names,
)
from memlint.model import Document, Environment, Mask, ProjectFacts, Rulebook
from memlint.repo.checkout import Checkout
from memlint.repo.commits import Head, read_head
from memlint.repo.git import GitError
from memlint.repo.removals import TASKS
from memlint.repo.timeline import Timeline
from memlint.storage.cache import Cache
from memlint.storage.memo import Memo


class Questions(NamedTuple):
    """What some notes and instructions ask of their repository."""

    cited: dict[str, set[str]]  # names, by their kind
    sought: set[tuple[str, str]]
    settings: set[tuple[str, str]]
    products: set[str]


def list_questions(doc: Document) -> tuple[Any, ...]:
    """In the built-in types that a memo keeps."""
    asked = Questions({}, set(), set(), set())
    for statement in doc.parsed.statements:
        for citation in citations_and_links(doc, statement):
            asked.cited.setdefault(citation.kind, set()).add(citation.name)
        asked.settings.update((cited.name, value) for cited, value in cited_settings(statement))
        if not statement.cues.isdisjoint(ABSENT_CUES):
            asked.sought.update(sought_names(doc, statement))
        elif may_be_planned(doc, statement):
            asked.sought.update((cited.name, "") for cited in citations(statement))
        if "replacing" in statement.cues:
            asked.products.update(PRODUCT_PAIR.findall(statement.text))
    return tuple(asked)


def gather_questions(docs: Sequence[Document], memo: Memo) -> Questions:
    asked = Questions(defaultdict(set), set(), set(), set())
    for cited, sought, settings, products in memo.get_each(
        "questions", [doc.key for doc in docs], docs, list_questions
    ):
        for kind, names in cited.items():
            asked.cited[kind] |= names
        asked.sought.update(sought)
        asked.settings.update(settings)
        asked.products.update(products)
    return asked


def gather_facts(checkout: Checkout, timeline: Timeline, asked: Questions, tools: Collection[str]) -> ProjectFacts:
    timeline.catch_up(checkout.list_files)
    record = timeline.record
    files = checkout.find_gone_files(asked.cited[PATH])
    # A file that the code names is one that the program makes or fetches.
    traces = {name: name if name != one.path else f'"{name}"' for name, one in files.items()}
    products = asked.products.union(*(PRODUCT_PAIR.findall(commit.subject) for commit in record.commits))
    spellings = {*products, *map(str.lower, products)}
    timeline.look_up({*traces.values(), *spellings, *record.dropped}, asked.cited[SYMBOL], asked.sought, asked.settings)
    timeline.save()
    in_code = {name for name, is_there in record.in_code.items() if is_there}
    gone = {runner: checkout.find_gone_tasks(runner, asked.cited[runner]) for runner in TASKS if asked.cited[runner]}
    gone[PATH] = {name: one for name, one in files.items() if one.successor or traces[name] not in in_code}
    gone[SLASH_COMMAND] = checkout.find_gone_slash_commands(asked.cited[SLASH_COMMAND])
    gone[SYMBOL] = {name: one for name in asked.cited[SYMBOL] if (one := record.removals.get(name))}
    proved, mentioned = checkout.find_tools(tools)
    return ProjectFacts(
        gone={(kind, name): one for kind, found in gone.items() for name, one in found.items()},
        tools=proved,
        mentioned=mentioned,
        probed=tuple(os.path.join(checkout.root, name) for name in checkout.probed),
        read=tuple(os.path.join(checkout.root, name) for name in checkout.read),
        commits=record.commits,
        arrivals={key: arrival for key in asked.sought if (arrival := timeline.find_arrival(*key))},
        pins=record.pins,
        dropped={name: one for name, one in record.dropped.items() if name not in in_code},
        new_values={key: new for key in asked.settings if (new := record.new_values.get(key[0], {}).get(key[1]))},
        series=record.series,
        in_use=frozenset(name for name in products if name in in_code or name.lower() in in_code),
    )


def find_facts(
    root: Path, asked: Questions, mask: Mask, rulebook: Rulebook, deep: bool, env: Environment, cache: Cache
) -> ProjectFacts:
    head = Head()
    with suppress(GitError):
        head = read_head(root, env)
    tools = {tool for family in rulebook.families.values() for tool in family}
    return gather_facts(Checkout(root, head, env, cache), Timeline(root, head, mask, env, cache, deep), asked, tools)
