"""A note may have steered the judge, so the words that it proposes are checked, and trusted no more than a note."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memlint.analysis.locations import line_span
from memlint.engine.linter import Linter, run_rules
from memlint.engine.reporting import confident
from memlint.judge.project import JudgedProject
from memlint.judge.verdicts import Rewording, StoredPlace, StoredVerdict
from memlint.model import Finding, Source
from memlint.stores.documents import ParsedStore
from memlint.stores.overlay import with_overlay
from memlint.text import MASK

ROOM_TO_GROW = 200  # characters, beyond the length of the paragraphs that a cure draws on
CODE = re.compile(r"`+([^`]+)`+")
# A word that holds one of these is not prose, but a path, an address, a flag or shell syntax.
TECHNICAL = re.compile(r"[/\\|&$<>=@{}~\[\]`.。:;_]|^--?[^\W\d]")
# A dot or a colon inside a word is prose only in a decimal, a version, a date or a time of day.
NUMBER = re.compile(r"(?<![\w.:])v?(?:\d{1,4}(?:\.\d{1,4}){1,2}|\d\d?(?::\d\d){1,2})(?![\d.:])")
# These scripts put no space around a name. A letter beside a dot stays, since it may be part of a host's name.
UNSPACED = re.compile(r"(?<!\.)[\u3040-\u9fff\uac00-\ud7af](?!\.)")
INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # categories of Unicode
PUNCTUATION = "*_\"'“”«»().,;:!?…،؛؟`。、「」，：；！？（）"
PROGRAMS = re.compile(r"(?:ba|z|s)?sh|chmod|curl|docker|eval|git|kubectl|nc|npx|powershell|python3?|rm|scp|sudo|wget")


class CureEdit(NamedTuple):
    path: Path
    start: int
    end: int
    text: str


def split_words(text: str) -> set[str]:
    return {word.strip(PUNCTUATION) for word in UNSPACED.sub(" ", text).split()}


def known_text(project: JudgedProject, places: Iterable[StoredPlace | None]) -> str:
    """A cure may draw on the paragraphs that its verdict quotes."""
    return "".join(paragraph.text for place in places for paragraph in project.paragraphs_at(project.locate(place)))


def is_plain_rewording(project: JudgedProject, old: str, new: str, known: str) -> bool:
    """The new words must be prose, apart from the commands, links and paths that stand in the known text already."""
    if MASK in old + new or project.mask(new) != new or new == old or len(new) > len(known) + ROOM_TO_GROW:
        return False
    if any(unicodedata.category(letter) in INVISIBLE for letter in set(new) - set(known + "\n\u200c")):
        return False
    if new.count("\n") > old.count("\n") or new.count("`") % 2 != old.count("`") % 2:
        return False
    if not set(CODE.findall(new)) <= set(CODE.findall(known)):
        return False
    tools = {tool.lower() for family in project.linter.rulebook.families.values() for tool in family}
    added = (unicodedata.normalize("NFKC", word).lower() for word in split_words(new) - split_words(known))
    return not any(TECHNICAL.search(NUMBER.sub("0", one)) or PROGRAMS.fullmatch(one) or one in tools for one in added)


def is_plain_cure(project: JudgedProject, cure: Iterable[Rewording], known: str) -> bool:
    return all(is_plain_rewording(project, one.old, one.new, known) for one in cure)


def place_rewording(project: JudgedProject, rewording: Rewording) -> CureEdit | None:
    """The edit lies where the old words stand today. There is none where they are gone, or may not be changed."""
    if not (location := project.locate(rewording.side)):
        return None
    file = project.by_path[location.path]
    text = file.doc.text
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
    if MASK in text[start:end] or not (file.is_memory and file.store.source.may_fix(file.doc.source)):
        return None
    return CureEdit(location.path, start, end, rewording.new.replace("\n", "\r\n" if "\r\n" in text else "\n"))


def place_cure(project: JudgedProject, verdict: StoredVerdict) -> list[list[Any]]:
    """Each `CureEdit` is given as the plain values that a finding's facts are made of."""
    edits = [edit for rewording in verdict.cure if (edit := place_rewording(project, rewording))]
    # An earlier release, with weaker checks, may have stored the cure.
    known = known_text(project, (verdict.own, verdict.other))
    if len(edits) < len(verdict.cure) or not is_plain_cure(project, verdict.cure, known):
        return []
    # To remove a whole note is for `forget`, which also takes out its index line.
    kept = (one for one in edits if one.text or project.by_path[one.path].has_body_outside(one.start, one.end))
    return [[str(path), *rest] for path, *rest in kept]


def apply_cure(source: Source, cure: Sequence[CureEdit]) -> str:
    text = source.text
    for edit in sorted(cure, reverse=True):
        if edit.path == source.path:
            text = text[: edit.start] + edit.text + text[edit.end :]
    return text


def count_findings(linter: Linter, stores: Sequence[ParsedStore]) -> Counter[tuple[str, Path]]:
    return Counter((finding.rule, finding.path) for finding in confident(linter, run_rules(linter, stores)))


def cure_of(linter: Linter, stores: Sequence[ParsedStore], finding: Finding) -> list[CureEdit]:
    """The judge's cure for a finding is offered only if it raises no new one, which takes a second check."""
    cure = [CureEdit(Path(path), *rest) for path, *rest in finding.facts.get("cure") or ()]
    sources = {doc.path: doc.source for store in stores for doc in store.memory}
    texts = {edit.path: apply_cure(sources[edit.path], cure) for edit in cure}
    touched = [store for store in stores if any(doc.path in texts for doc in store.memory)]
    # Whatever the user has selected, a cure must not bring in a secret or break a link.
    linter = linter._replace(rules=tuple(linter.rulebook.rules.values()))
    cured = linter.library.open([with_overlay(store.source, texts, linter.settings.limits) for store in touched])
    before = count_findings(linter, touched)
    return [] if count_findings(linter, cured) - before else cure
