"""What the repository proves about the things that notes cite: the questions, and their answers in one record."""

import os
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress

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
from memlint.model import Document, Environment, ParsedStore, ProjectFacts, Rule, Rulebook, Settings
from memlint.repo.checkout import Checkout
from memlint.repo.commits import Head, read_head
from memlint.repo.git import GitError
from memlint.repo.removals import TASKS
from memlint.repo.timeline import Timeline
from memlint.storage.cache import Cache


class Questions:
    """What the notes and instructions of one project ask of its repository."""

    def __init__(self, stores: Sequence[ParsedStore], is_history: Callable[[Document], bool]) -> None:
        self.cited: dict[str, set[str]] = defaultdict(set)  # names, by their kind
        self.sought: set[tuple[str, str]] = set()
        self.settings: set[tuple[str, str]] = set()
        self.products: set[str] = set()
        docs = {doc.source.path: doc for store in stores for doc in (*store.memory, *store.instructions)}
        for doc in (doc for doc in docs.values() if not doc.source.is_skill and not is_history(doc)):
            for statement in doc.parsed.statements:
                for citation in citations_and_links(doc, statement):
                    self.cited[citation.kind].add(citation.name)
                self.settings.update((cited.name, value) for cited, value in cited_settings(statement))
                if not statement.cues.isdisjoint(ABSENT_CUES):
                    self.sought.update(sought_names(doc, statement))
                elif may_be_planned(doc, statement):
                    self.sought.update((cited.name, "") for cited in citations(statement))
                if "replacing" in statement.cues:
                    self.products.update(PRODUCT_PAIR.findall(statement.text))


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


def with_project_facts(
    stores: Sequence[ParsedStore],
    rules: Sequence[Rule],
    rulebook: Rulebook,
    settings: Settings,
    env: Environment,
    cache: Cache,
    is_history: Callable[[Document], bool] = lambda doc: doc.source.role == "log",
) -> list[ParsedStore]:
    if not any(rule.category in ("reference", "stale") or rule.kind == "judged" for rule in rules):
        return list(stores)
    tools = {tool for family in rulebook.families.values() for tool in family}
    facts = {}
    for root in {store.source.project for store in stores}:
        if root and os.path.lexists(root / ".git"):
            head = Head()
            with suppress(GitError):
                head = read_head(root, env)
            timeline = Timeline(root, head, env, cache, settings.deep)
            asked = Questions([store for store in stores if store.source.project == root], is_history)
            facts[root] = gather_facts(Checkout(root, head, env, cache), timeline, asked, tools)
    return [store._replace(facts=facts[root]) if (root := store.source.project) in facts else store for store in stores]
