"""Parses stores, and runs the selected rules on them."""

import os
from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, get_args

from memlint.analysis.context import CheckContext
from memlint.checks.protocol import Stage, check_for, stage_of
from memlint.config.rule_files import cache_key, is_built_in, rule_folders
from memlint.config.rulebook import load_rulebook
from memlint.config.yaml_files import one_of
from memlint.cores import in_background
from memlint.engine.findings import findings_of
from memlint.engine.options import JUDGED, KINDS_WITHOUT_CHECK, typed_options
from memlint.language.languages import Languages
from memlint.model import (
    CATEGORIES,
    Document,
    Environment,
    Finding,
    MemlintError,
    ParsedStore,
    ProjectFacts,
    Rule,
    Rulebook,
    Settings,
    Store,
    Violation,
)
from memlint.repo.facts import find_facts, gather_questions
from memlint.storage.cache import Cache
from memlint.storage.memo import Memo
from memlint.stores.documents import build_documents

Violations = dict[str, list[Violation]]  # by rule id


class Linter(NamedTuple):
    env: Environment
    settings: Settings
    rulebook: Rulebook
    rules: tuple[Rule, ...]  # the selected ones
    languages: Languages
    cache: Cache
    contexts: dict[Path, CheckContext]  # the latest of each store


def select_rules(rulebook: Rulebook, settings: Settings) -> tuple[Rule, ...]:
    """As in ruff, the more specific name wins: a selected rule runs although its category is ignored."""
    for name in (*settings.select, *settings.ignore):
        one_of(name, (*CATEGORIES, *rulebook.rules), "rule or category", "select and ignore")
    select, ignore = settings.select or CATEGORIES, settings.ignore
    return tuple(
        rule
        for rule in rulebook.rules.values()
        if rule.id not in ignore and (rule.id in select or (rule.category in select and rule.category not in ignore))
    )


def prepare(settings: Settings, env: Environment) -> Linter:
    rulebook = load_rulebook(settings, cache=Cache(env, settings.cache))
    for rule in rulebook.rules.values():
        # What the user wrote is checked whether or not its rule runs. The other checks are imported only if they do.
        if rule.id in settings.rules or not is_built_in(rule.path):
            typed_options(rule, settings)
    cache = Cache(env, settings.cache, cache_key(settings) if settings.cache else "")
    folders = str(rule_folders(settings))
    languages = Languages(rulebook.packs, lambda code, build: cache.get(("cues", code, folders), build))
    return Linter(env, settings, rulebook, select_rules(rulebook, settings), languages, cache, {})


def parse_texts(linter: Linter, stores: Sequence[Store]) -> list[ParsedStore]:
    """It takes the notes' text from the stores and not from disk, so a fix can check its result before it writes it."""
    return build_documents(stores, linter.languages, linter.env, linter.cache)


def context_for(linter: Linter, store: ParsedStore, memo: Memo | None = None) -> CheckContext:
    """The topics and links of a store are worked out once, however many steps ask for them."""
    path = store.source.path
    context = linter.contexts.get(path)
    if not context or context.store != store._replace(facts=context.store.facts):
        with linter.cache.memo("topics", str(path)) as topics_memo:
            context = CheckContext(store, linter.languages, linter.rulebook, linter.env.today, topics_memo)
        linter.contexts[path] = context
    return context.branch(store, linter.settings.deep, memo or Memo())


def find_facts_of(linter: Linter, root: Path | None, stores: Sequence[ParsedStore]) -> ProjectFacts:
    """Of one project, for its stores. Logs and skills ask nothing of it."""
    is_wanted = any(rule.category in ("reference", "stale") or rule.kind == JUDGED for rule in linter.rules)
    if not is_wanted or not root or not os.path.lexists(root / ".git"):
        return ProjectFacts()
    docs: dict[Path, Document] = {}
    for store in stores:
        records = context_for(linter, store).records
        files = (doc for doc in (*store.memory, *store.instructions) if not doc.source.is_skill)
        docs |= {doc.source.path: doc for doc in files if doc.source.path not in records}
    with linter.cache.memo("questions", *(str(store.source.path) for store in stores)) as memo:
        asked = gather_questions(list(docs.values()), memo)
    return find_facts(root, asked, stores[0].mask, linter.rulebook, linter.settings.deep, linter.env, linter.cache)


def add_facts(linter: Linter, stores: Sequence[ParsedStore]) -> list[ParsedStore]:
    by_project: dict[Path | None, list[ParsedStore]] = {}
    for store in stores:
        by_project.setdefault(store.source.project, []).append(store)
    facts = {root: find_facts_of(linter, root, own) for root, own in by_project.items()}
    return [store._replace(facts=facts[store.source.project]) for store in stores]


def parse_stores(linter: Linter, stores: Sequence[Store]) -> list[ParsedStore]:
    return add_facts(linter, parse_texts(linter, stores))


def run_stage(linter: Linter, store: ParsedStore, stage: Stage) -> Violations:
    rules = [rule for rule in linter.rules if rule.kind not in KINDS_WITHOUT_CHECK and stage_of(rule.kind) == stage]
    entry = ("checks", str(store.source.path), str(linter.settings.deep), *(rule.id for rule in rules))
    found: Violations = {}
    if not rules:
        return found
    with linter.cache.memo(*entry) as memo:
        context = context_for(linter, store if stage == "facts" else store._replace(facts=ProjectFacts()), memo)
        for rule in rules:
            options = typed_options(rule, linter.settings)
            try:
                found[rule.id] = list(check_for(rule.kind).check(context, options))
            except MemlintError as error:
                raise MemlintError(f"{rule.path}: {error}") from None
    return found


def in_order_of_rules(linter: Linter, stages: Iterable[Violations]) -> Iterator[tuple[Rule, Violation]]:
    found = ChainMap(*stages)
    return ((rule, violation) for rule in linter.rules for violation in found.get(rule.id, ()))


def violations_in(linter: Linter, store: ParsedStore) -> Iterator[tuple[Rule, Violation]]:
    return in_order_of_rules(linter, [run_stage(linter, store, stage) for stage in get_args(Stage)])


def run_stages(
    linter: Linter, stores: Sequence[ParsedStore], lack_facts: bool
) -> tuple[list[ParsedStore], list[Finding]]:
    """Other cores check the text, while this one asks git for the facts and runs the checks of those."""
    for store in stores:
        context_for(linter, store)  # before the forks, or each would work it out
    with (
        in_background(lambda: [run_stage(linter, store, "pairs") for store in stores]) as wait_for_pairs,
        in_background(lambda: [run_stage(linter, store, "text") for store in stores]) as wait_for_text,
    ):
        with_facts = add_facts(linter, stores) if lack_facts else list(stores)
        against_facts = [run_stage(linter, store, "facts") for store in with_facts]
        stages = zip(against_facts, wait_for_text(), wait_for_pairs(), strict=True)
    findings: list[Finding] = []
    for store, found in zip(with_facts, stages, strict=True):
        findings += findings_of(store, in_order_of_rules(linter, found))
    return with_facts, findings


def run_rules(linter: Linter, stores: Sequence[ParsedStore]) -> list[Finding]:
    """Every finding, of any confidence, before any is suppressed."""
    return run_stages(linter, stores, lack_facts=False)[1]


def parse_and_run_rules(linter: Linter, stores: Sequence[Store]) -> tuple[list[ParsedStore], list[Finding]]:
    """The same as `parse_stores` and then `run_rules`, but sooner."""
    return run_stages(linter, parse_texts(linter, stores), lack_facts=True)
