"""Parses stores, and runs the selected rules on them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.text_kinds import is_history
from memlint.checks.protocol import RuleOptions, check_for
from memlint.config.rule_files import cache_key
from memlint.config.rulebook import cached_rulebook
from memlint.config.yaml_files import one_of
from memlint.engine.findings import findings_of
from memlint.engine.options import KINDS_WITHOUT_CHECK, typed_options
from memlint.language.languages import Languages
from memlint.model import (
    CATEGORIES,
    Environment,
    Finding,
    MemlintError,
    ParsedStore,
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


class Linter(NamedTuple):
    env: Environment
    settings: Settings
    rulebook: Rulebook
    rules: tuple[Rule, ...]  # the selected ones
    options: Mapping[str, RuleOptions]  # by rule id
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
    options = {rule.id: typed_options(rule, settings) for rule in rulebook.rules.values()}
    languages = Languages(rulebook.packs)
    key = cache_key(settings) if settings.cache else ""
    return Linter(env, settings, rulebook, select_rules(rulebook, settings), options, languages, cache, key)


def parse_stores(linter: Linter, stores: Sequence[Store]) -> list[ParsedStore]:
    """It takes the notes' text from the stores and not from disk, so a fix can check its result before it writes it."""
    parsed_stores = build_documents(stores, linter.languages, linter.env, linter.cache, linter.cache_key)
    is_log = partial(is_history, languages=linter.languages)
    return with_project_facts(
        parsed_stores, linter.rules, linter.rulebook, linter.settings, linter.env, linter.cache, is_log
    )


def context_for(linter: Linter, store: ParsedStore, memo: Memo | None = None) -> CheckContext:
    return CheckContext(
        store, linter.languages, linter.rulebook, linter.env.today, linter.settings.deep, memo or Memo()
    )


def violations_in(linter: Linter, store: ParsedStore) -> Iterator[tuple[Rule, Violation]]:
    with linter.cache.memo(("checks", str(store.source.path), str(linter.settings.deep)), linter.cache_key) as memo:
        context = context_for(linter, store, memo)
        for rule in linter.rules:
            if rule.kind in KINDS_WITHOUT_CHECK:
                continue
            try:
                for violation in check_for(rule.kind).check(context, linter.options[rule.id]):
                    yield rule, violation
            except MemlintError as error:
                raise MemlintError(f"{rule.path}: {error}") from None


def run_rules(linter: Linter, stores: Sequence[ParsedStore]) -> list[Finding]:
    """Every finding, of any confidence, before any is suppressed."""
    return [finding for store in stores for finding in findings_of(store, violations_in(linter, store))]
