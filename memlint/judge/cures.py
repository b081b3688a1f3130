"""Checks the words that a judge proposes. A note may have steered the judge, so they are trusted no more than it is."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memlint.analysis.locations import line_span
from memlint.analysis.topics import TITLES
from memlint.engine.linter import Linter, parse_stores, run_rules
from memlint.engine.reporting import confident
from memlint.judge.project import Project
from memlint.judge.verdicts import Rewording, Verdict
from memlint.language.secrets import MASK
from memlint.model import Document, Finding, ParsedStore, Source
from memlint.stores.overlay import with_overlay

ROOM_TO_GROW = 200  # characters, beyond the length of the paragraphs that it draws on
CODE = re.compile(r"`+([^`]+)`+")
# Paths, addresses, flags and shell syntax: a word that holds one of these is not prose.
TECHNICAL = re.compile(r"[/\\|&$<>=@{}~\[\]`.。:;_]|^--?[^\W\d]")
# A dot or a colon inside a word is prose only in a decimal, a version, a date or a time of day.
NUMBER = re.compile(r"(?<![\w.:])v?(?:\d{1,4}(?:\.\d{1,4}){1,2}|\d\d?(?::\d\d){1,2})(?![\d.:])")
# These scripts put no space around a name. A letter beside a dot stays, since it may be part of a host's name.
UNSPACED = re.compile(r"(?<!\.)[\u3040-\u9fff\uac00-\ud7af](?!\.)")
INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # categories of Unicode
PUNCTUATION = "*_\"'“”«»().,;:!?،؛؟`。、「」"
PROGRAMS = re.compile(r"(?:ba|z|s)?sh|chmod|curl|docker|eval|git|kubectl|nc|npx|powershell|python3?|rm|scp|sudo|wget")


class Replacement(NamedTuple):
    path: Path
    start: int
    end: int
    text: str


def split_words(text: str) -> set[str]:
    plain = UNSPACED.sub(" ", unicodedata.normalize("NFKC", text))
    return {word.strip(PUNCTUATION) for word in plain.split()}


def list_tools(linter: Linter) -> set[str]:
    return {tool.lower() for family in linter.rulebook.families.values() for tool in family}


def is_plain_rewording(old: str, new: str, known: str, tools: Collection[str]) -> bool:
    """Whether `new` is prose, apart from the commands, links and paths that stand in the `known` text already."""
    if MASK in old + new or new == old or len(new) > len(known) + ROOM_TO_GROW:
        return False
    new_letters = set(new) - set(known + "\n\u200c")
    if any(unicodedata.category(letter) in INVISIBLE for letter in new_letters):
        return False
    if new.count("\n") > old.count("\n") or new.count("`") % 2 != old.count("`") % 2:
        return False
    if not set(CODE.findall(new)) <= set(CODE.findall(known)):
        return False
    added = split_words(new) - split_words(known)
    return not any(
        TECHNICAL.search(NUMBER.sub("0", word)) or PROGRAMS.fullmatch(word.lower()) or word.lower() in tools
        for word in added
    )


def place_rewording(project: Project, rewording: Rewording) -> Replacement | None:
    """Where its old words stand today."""
    location = project.locate(rewording.side)
    if not location:
        return None
    text = project.by_path[location.path].doc.text
    first, last = line_span(text, location.start)[0], line_span(text, location.end)[1]
    spans = (match.span() for match in re.compile(re.escape(rewording.old)).finditer(text, first, last))
    span = next((span for span in spans if span[0] < location.end and location.start < span[1]), None)
    if not span:
        return None
    start, end = span
    if not rewording.new and not re.search(r"[^\W\d]", text[first:start] + text[end:last]):
        # No bullet is left behind, and no empty line.
        start, end = first, text.find("\n", last) + 1 or last
    elif not rewording.new and text[end : end + 1] == " ":
        end += 1
    line_end = "\r\n" if "\r\n" in text else "\n"
    return Replacement(location.path, start, end, rewording.new.replace("\n", line_end))


def place_cure(project: Project, verdict: Verdict, tools: Collection[str]) -> list[list[Any]]:
    """The fields of each `Replacement`, as the plain values that a finding's facts are made of."""
    places = (place for side in (verdict.own, verdict.other) if side and (place := project.locate(side)))
    known = "".join(paragraph.text for place in places for paragraph in project.paragraphs_at(place))
    # An earlier release, with weaker checks, may have stored the cure.
    if not all(is_plain_rewording(one.old, one.new, known, tools) for one in verdict.cure):
        return []
    cure = verdict.cure
    placed = [one for rewording in cure if (one := place_rewording(project, rewording))]
    return [[str(path), *rest] for path, *rest in placed] if len(placed) == len(cure) else []


def apply_replacements(source: Source, replacements: Sequence[Replacement]) -> str:
    text = source.text
    for one in sorted(replacements, reverse=True):
        if one.path == source.path:
            text = text[: one.start] + one.text + text[one.end :]
    return text


def leaves_a_note(doc: Document, replacement: Replacement) -> bool:
    """To remove a whole note is for `forget`, which also takes out its index line."""
    body = (one for one in doc.parsed.statements if one.kind not in TITLES)
    return bool(replacement.text) or any(one.start < replacement.start or one.end > replacement.end for one in body)


def count_findings(found: Sequence[Finding]) -> Counter[tuple[str, Path]]:
    return Counter((finding.rule, finding.location.path) for finding in found)


def cure_of(linter: Linter, stores: Sequence[ParsedStore], finding: Finding) -> list[Replacement]:
    """The judge's cure for a finding, if it raises no new one. That takes a second check of the store."""
    docs = {doc.source.path: doc for store in stores for doc in store.memory}
    proposed = [Replacement(Path(path), *rest) for path, *rest in finding.facts.get("cure") or ()]
    cure = [one for one in proposed if leaves_a_note(docs[one.path], one)]
    editable = {doc.source.path for store in stores for doc in store.memory if store.source.may_fix(doc.source)}
    if not cure or any(one.path not in editable or MASK in docs[one.path].text[one.start : one.end] for one in cure):
        return []
    texts = {one.path: apply_replacements(docs[one.path].source, cure) for one in cure}
    touched = [store for store in stores if any(doc.source.path in texts for doc in store.memory)]
    # Whatever the user has selected, a cure must not bring in a secret or break a link.
    linter = linter._replace(rules=tuple(linter.rulebook.rules.values()))
    cured = parse_stores(linter, [with_overlay(store.source, texts, linter.settings.limits) for store in touched])
    before, after = (confident(linter, run_rules(linter, version)) for version in (touched, cured))
    return [] if count_findings(after) - count_findings(before) else cure
