"""Fixes to a single note."""

import re
import unicodedata

from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix
from memlint.fixes.frontmatter import yaml_quoted
from memlint.fixes.retirement import archive
from memlint.model import Finding

PLAIN_NAME = re.compile(r"[\w.@/:\[\]-]+")


def replacement(finding: Finding, text: str) -> tuple[Edit]:
    return (Edit(finding.path, finding.location.start, finding.location.end, text),)


def quote_value(context: FixContext, finding: Finding) -> Fix | None:
    value = context.docs[finding.path].source.text[finding.location.start : finding.location.end]
    return Fix("safe", "quote the value", replacement(finding, yaml_quoted(value)))


def is_inside_word(text: str, offset: int) -> bool:
    """In a language without spaces, only a change of script shows for certain that a word has ended."""
    pair = text[offset - 1 : offset + 1]
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in pair}
    return len(pair) == 2 and pair.isalpha() and len(scripts) == 1


def add_date(context: FixContext, finding: Finding) -> Fix | None:
    if not (anchor := finding.facts.get("anchor")):
        return None
    at = finding.facts["anchor_at"]
    if is_inside_word(context.docs[finding.path].text, at):
        return None
    # A time that has run out is still stale once it has its date.
    has_run_out = context.linter.rulebook.rules[finding.rule].options.get("run-out")
    edit = Edit(finding.path, at, at, f" {anchor}")
    return Fix("safe", f"add {anchor} after the words", (edit,), cures=not has_run_out)


def follow_rename(context: FixContext, finding: Finding) -> Fix | None:
    """Not where the note tells of unfinished work: a mended path would make a false note look sound."""
    successor = finding.facts.get("successor", "")
    if finding.facts.get("is_status") or not PLAIN_NAME.fullmatch(successor):
        return None
    return Fix("unsafe", f"write {successor}", replacement(finding, successor))


def archive_expired(context: FixContext, finding: Finding) -> Fix | None:
    return archive(context, context.docs[finding.path])
