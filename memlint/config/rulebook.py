"""The rulebook holds the rules, language packs and tool families: memlint's own, then the user's."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from memlint.config.packs import load_packs
from memlint.config.rule_files import BUILT_IN, is_built_in, read_data, read_files, rule_folders, yaml_files
from memlint.config.yaml_files import known_keys, names, one_of, typed
from memlint.model import CATEGORIES, CONFIDENCES, SEVERITIES, MemlintError, Rule, Rulebook, Settings
from memlint.storage.cache import Cache

TEXTS = ("summary", "why", "help", "explanation")
KEYS = ("kind", "category", "severity", "confidence", "message", *TEXTS, "paths", "options", "examples")


def inherited_options(kind: str, category: str, built_in: Sequence[Rule]) -> Mapping[str, Any]:
    """A user's rule takes the options that it leaves out from the built-in rule that is most like it."""
    same_kind = [rule for rule in built_in if rule.kind == kind]
    alike = [rule for rule in same_kind if rule.category == category] or same_kind
    return alike[-1].options if alike else {}


def read_rule(path: Path, data: dict[str, Any], built_in: Sequence[Rule]) -> Rule:
    where = str(path)
    known_keys(data, KEYS, where)
    for key in ("kind", "category", "message"):
        if key not in data:
            raise MemlintError(f"{path}: `{key}` is missing")
    options = typed(data.get("options", {}), dict, f"{path}: `options`")
    if not is_built_in(path):
        one_of(data["kind"], sorted({"tokens", "regex", *(rule.kind for rule in built_in)}), "kind", where)
        options = {**inherited_options(data["kind"], data["category"], built_in), **options}
    given = data["message"] if isinstance(data["message"], dict) else {"": data["message"]}
    messages = {variant: typed(text, str, f"{path}: `message`") for variant, text in (given or {"": None}).items()}
    texts = {key: typed(data.get(key, ""), str, f"{path}: `{key}`").strip() for key in TEXTS}
    examples = typed(data.get("examples", {}), dict, f"{path}: `examples`")
    known_keys(examples, ("flagged", "clean"), f"{path}: `examples`")
    for group in examples.values():
        for example in typed(group, list, f"{path}: each group of `examples`"):
            typed(example, dict, f"{path}: each example")
    return Rule(
        id=path.stem,
        kind=data["kind"],
        category=one_of(data["category"], CATEGORIES, "category", where),
        severity=one_of(data.get("severity", "warning"), SEVERITIES, "severity", where),
        confidence=one_of(data.get("confidence", "high"), CONFIDENCES, "confidence", where),
        messages=messages,
        options=options,
        examples=examples,
        path=path,
        paths=names(data.get("paths", []), f"{path}: `paths`"),
        **texts,
    )


def configured(rule: Rule, changes: Mapping[str, Any], where: str) -> Rule:
    severity = one_of(changes.get("severity", rule.severity), SEVERITIES, "severity", where)
    options = {key: value for key, value in changes.items() if key not in ("severity", "paths")}
    paths = names(changes.get("paths", list(rule.paths)), f"{where}: `paths`")
    return rule._replace(severity=severity, paths=paths, options={**rule.options, **options})


def load_rules(settings: Settings, cache: Cache | None, examples: bool) -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for folder in rule_folders(settings):
        built_in = [rule for rule in rules.values() if is_built_in(rule.path)]
        for path, data in read_files(yaml_files(folder), settings, cache).items():
            if path.stem in rules or path.stem in CATEGORIES or not re.fullmatch(r"\w[\w-]*", path.stem):
                raise MemlintError(
                    f"{path}: the file's name is the rule's id; it must be new, and one word with hyphens"
                )
            rules[path.stem] = read_rule(path, read_data(path, settings, examples) if examples else data, built_in)
        if not rules:
            raise MemlintError(f"no rules in {BUILT_IN}; the installation is broken")
    for rule_id, changes in settings.rules.items():
        rule = rules[one_of(rule_id, rules, "rule", str(settings.path))]
        rules[rule_id] = configured(rule, changes, f"{settings.path}: `{rule_id}`")
    return rules


def read_families(settings: Settings, cache: Cache | None) -> dict[str, tuple[str, ...]]:
    families: dict[str, tuple[str, ...]] = {}
    for folder in rule_folders(settings):
        for path, data in read_files(yaml_files(folder / "tools"), settings, cache).items():
            for job, tools in data.items():
                families[str(job)] = names(tools, f"{path}: `{job}`")
    return families


def load_rulebook(settings: Settings, examples: bool = False, cache: Cache | None = None) -> Rulebook:
    return Rulebook(load_rules(settings, cache, examples), load_packs(settings, cache), read_families(settings, cache))
