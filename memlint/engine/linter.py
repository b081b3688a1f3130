"""Parses stores, and runs the selected rules on them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.text_kinds import is_history
from memlint.checks.protocol import check_for, needs_facts
from memlint.config.rule_files import cache_key, is_built_in, rule_folders
from memlint.config.rulebook import cached_rulebook
from memlint.config.yaml_files import one_of
from memlint.cores import in_background
from memlint.engine.findings import findings_of
from memlint.engine.options import KINDS_WITHOUT_CHECK, typed_options
from memlint.language.languages import Languages
from memlint.model import (
    CATEGORIES,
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
from memlint.repo.facts import with_project_facts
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
    cache_key: str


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
    cache = Cache(env, settings.cache)
    rulebook = cached_rulebook(settings, cache)
    for rule in rulebook.rules.values():
        # What the user wrote is checked whether or not its rule runs. The other checks are imported only if they do.
        if rule.id in settings.rules or not is_built_in(rule.path):
            typed_options(rule, settings)
    key, folders = cache_key(settings) if settings.cache else "", str(rule_folders(settings))
    languages = Languages(rulebook.packs, lambda code, build: cache.recall(("cues", code, folders), key, build))
    return Linter(env, settings, rulebook, select_rules(rulebook, settings), languages, cache, key)


def parse_texts(linter: Linter, stores: Sequence[Store]) -> list[ParsedStore]:
    """It takes the notes' text from the stores and not from disk, so a fix can check its result before it writes it."""
    return build_documents(stores, linter.languages, linter.env, linter.cache, linter.cache_key)


def add_facts(linter: Linter, stores: Sequence[ParsedStore]) -> list[ParsedStore]:
    is_log = partial(is_history, languages=linter.languages)
    return with_project_facts(stores, linter.rules, linter.rulebook, linter.settings, linter.env, linter.cache, is_log)


def parse_stores(linter: Linter, stores: Sequence[Store]) -> list[ParsedStore]:
    return add_facts(linter, parse_texts(linter, stores))


def context_for(linter: Linter, store: ParsedStore, memo: Memo | None = None) -> CheckContext:
    return CheckContext(
        store, linter.languages, linter.rulebook, linter.env.today, linter.settings.deep, memo or Memo()
    )


def run_checks(linter: Linter, context: CheckContext, with_facts: bool) -> Violations:
    """Those that need the facts of the project, or else the others."""
    found: Violations = {}
    for rule in linter.rules:
        if rule.kind not in KINDS_WITHOUT_CHECK and needs_facts(rule.kind) == with_facts:
            options = typed_options(rule, linter.settings)
            try:
                found[rule.id] = list(check_for(rule.kind).check(context, options))
            except MemlintError as error:
                raise MemlintError(f"{rule.path}: {error}") from None
    return found


def check_text(linter: Linter, store: ParsedStore) -> Violations:
    with linter.cache.memo(("checks", str(store.source.path), str(linter.settings.deep)), linter.cache_key) as memo:
        return run_checks(linter, context_for(linter, store._replace(facts=ProjectFacts()), memo), with_facts=False)


def check_against_facts(linter: Linter, store: ParsedStore) -> Violations:
    return run_checks(linter, context_for(linter, store), with_facts=True)


def in_order_of_rules(linter: Linter, found: Violations) -> Iterator[tuple[Rule, Violation]]:
    return ((rule, violation) for rule in linter.rules for violation in found.get(rule.id, ()))


def violations_in(linter: Linter, store: ParsedStore) -> Iterator[tuple[Rule, Violation]]:
    return in_order_of_rules(linter, check_text(linter, store) | check_against_facts(linter, store))


def complete_and_run_rules(
    linter: Linter, stores: Sequence[ParsedStore], complete: Callable[[Sequence[ParsedStore]], list[ParsedStore]]
) -> tuple[list[ParsedStore], list[Finding]]:
    """Another core checks the text, while `complete` adds the facts to the stores and the checks of those run."""
    with in_background(lambda: [check_text(linter, store) for store in stores]) as wait_for_text:
        completed = complete(stores)
        against_facts = [check_against_facts(linter, store) for store in completed]
        in_text = wait_for_text()
    findings: list[Finding] = []
    for store, some, others in zip(completed, in_text, against_facts, strict=True):
        findings += findings_of(store, in_order_of_rules(linter, some | others))
    return completed, findings


def run_rules(linter: Linter, stores: Sequence[ParsedStore]) -> list[Finding]:
    """Every finding, of any confidence, before any is suppressed."""
    return complete_and_run_rules(linter, stores, list)[1]


def parse_and_run_rules(linter: Linter, stores: Sequence[Store]) -> tuple[list[ParsedStore], list[Finding]]:
    """The same as `parse_stores` and then `run_rules`, but sooner."""
    return complete_and_run_rules(linter, parse_texts(linter, stores), partial(add_facts, linter))
