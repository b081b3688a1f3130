"""Runs the selected rules on stores."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.checks.protocol import check_for
from memlint.config.rule_files import cache_key, is_built_in, rule_folders
from memlint.config.rulebook import load_rulebook
from memlint.config.yaml_files import one_of
from memlint.engine.findings import findings_of
from memlint.engine.options import KINDS_WITHOUT_CHECK, typed_options
from memlint.language.languages import Languages
from memlint.model import CATEGORIES, Environment, Finding, MemlintError, Rule, Rulebook, Settings, Violation
from memlint.storage.cache import Cache
from memlint.stores.documents import Library, ParsedStore

# The checks of these categories need no parse of the notes.
LIGHT_CATEGORIES = ("index", "secret")


class Linter(NamedTuple):
    env: Environment
    settings: Settings
    rulebook: Rulebook
    rules: tuple[Rule, ...]  # These are the selected ones.
    library: Library
    contexts: dict[Path, CheckContext]  # Each store has its latest.

    @property
    def languages(self) -> Languages:
        return self.library.languages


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
    cache = Cache(env, settings.cache, cache_key(settings))
    folders = str(rule_folders(settings))
    languages = Languages(rulebook.packs, lambda code, build: cache.get(("cues", code, folders), build))
    library = Library(languages, env, cache, settings.deep)
    return Linter(env, settings, rulebook, select_rules(rulebook, settings), library, {})


def context_for(linter: Linter, store: ParsedStore) -> CheckContext:
    """The links and pairs of a store are worked out once, however many steps ask for them."""
    context = linter.contexts.get(store.source.path)
    if not context or context.store is not store:
        context = CheckContext(store, linter.rulebook.families, linter.env.today)
        linter.contexts[store.source.path] = context
    return context


def find_violations(linter: Linter, store: ParsedStore) -> Iterator[tuple[Rule, Violation]]:
    context = context_for(linter, store)
    for rule in (rule for rule in linter.rules if rule.kind not in KINDS_WITHOUT_CHECK):
        if rule.id not in context.violations:
            options, found = typed_options(rule, linter.settings), context.violations.setdefault(rule.id, [])
            try:
                with store.repo.noting_failure() if store.repo else nullcontext():
                    found += check_for(rule.kind).check(context, options)
            except MemlintError as error:
                raise MemlintError(f"{rule.path}: {error}") from None
        yield from ((rule, violation) for violation in context.violations[rule.id])


def run_rules(linter: Linter, stores: Sequence[ParsedStore]) -> list[Finding]:
    """This gives every finding, of any confidence, before any is suppressed."""
    if any(rule.category not in LIGHT_CATEGORIES for rule in linter.rules):
        linter.library.read_all(stores)
    findings = [finding for store in stores for finding in findings_of(store, find_violations(linter, store))]
    linter.library.save()
    return findings
