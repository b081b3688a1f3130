"""This module writes the rules as `memlint rule` prints them."""

from collections.abc import Iterable, Iterator
from typing import Any

from memlint.model import CATEGORIES, Rule
from memlint.report.terminal import printable

GROUPS = {"flagged": "Flagged", "clean": "Not flagged"}


def listing(rules: Iterable[Rule]) -> str:
    ordered = sorted(rules, key=lambda rule: (CATEGORIES.index(rule.category), rule.id))
    lines = (f"{rule.id:25} {rule.category:14} {rule.severity:8} {rule.summary}" for rule in ordered)
    return "\n".join(map(printable, lines))


def example_lines(example: dict[str, Any]) -> Iterator[str]:
    yield f"  - {example.get('about', '')}".rstrip()
    for key in (key for key in example if key != "about"):
        first, *rest = str(example[key]).strip().split("\n")
        yield f"      {key + ':':14}{first}"
        yield from (f"      {'':14}{line}".rstrip() for line in rest)


def explanation(rule: Rule) -> str:
    lines = [f"{rule.id} ({rule.category}, {rule.severity}): {rule.summary}", "", *rule.explanation.split("\n")]
    lines += ["", f"Why it matters: {rule.why}", f"What to do: {rule.help}"]
    if rule.options:
        lines += ["", "Options:", *(f"  {name}: {value}" for name, value in rule.options.items())]
    for group, title in GROUPS.items():
        if rule.examples.get(group):
            lines += ["", f"{title}:", *(line for example in rule.examples[group] for line in example_lines(example))]
    return "\n".join(map(printable, lines))
