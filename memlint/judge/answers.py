"""Reads what a judge printed, and keeps only the verdicts whose quotations are in the files."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import Any, NamedTuple

from memlint.judge.cures import is_plain_rewording
from memlint.judge.project import LOOSE, File, Project
from memlint.judge.prompt import DATE_MARK, HARMLESS_AT, Shown, defuse
from memlint.judge.suspicions import KINDS
from memlint.judge.verdicts import Rewording, Side, Verdict
from memlint.model import TWO_SIDED, MemlintError
from memlint.text import clipped

SHORTEST_QUOTE, LONGEST_QUOTE, LONGEST_REASON = 8, 2000, 240  # characters
MOST_FAULTS, MOST_REPEATS = 500, 8
MOST_OBJECTS = 20  # tried from the end of an answer
SHORTEST_COMMIT_ID = 7
# A model may copy these in another form: the at sign, dashes, and the Arabic forms of Persian yeh and kaf.
ONE_FORM = str.maketrans(f"{HARMLESS_AT}\u2013\u2014\u064a\u0643", "@--\u06cc\u06a9")


class Quotation(NamedTuple):
    file: File
    side: Side
    start: int
    end: int
    is_exact: bool  # but for white space

    @property
    def paragraphs_text(self) -> str:
        return "".join(paragraph.text for paragraph in self.file.paragraphs_in(self.start, self.end))

    def overlaps(self, other: "Quotation") -> bool:
        return self.file is other.file and not set(self.side.sentences).isdisjoint(other.side.sentences)


def find_json(text: str) -> dict[str, Any]:
    """Models wrap their answer in a code fence, or think aloud before it. The last one counts."""
    starts = [match.start() for match in re.finditer(r'\{\s*"(?:faults|suspicions)"', text)]
    for start in islice(reversed(starts), MOST_OBJECTS):
        with suppress(ValueError, RecursionError):
            data: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(text, start)[0]
            if isinstance(data.get("faults"), list) and isinstance(data.get("suspicions", {}), dict):
                return data
    raise MemlintError("its answer holds no JSON object with a list of `faults`")


def find_words(words: list[str], gap: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(gap.join(re.escape(word.translate(ONE_FORM)) for word in words), text.translate(ONE_FORM))


def read_day(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        return None


class FaultReader:
    """Turns the faults of one answer into verdicts."""

    def __init__(self, project: Project, shown: Shown, tools: Collection[str]) -> None:
        self.shown, self.tools = shown, tools
        # A judge that can read files, as a running agent can, may repeat a secret that it was not sent.
        self.mask = project.stores[0].mask
        self.files = [file for file in project.files.values() if defuse(file.label) in shown.texts]

    def find_quotation(self, label: object, quote: object, apart_from: Quotation | None = None) -> Quotation | None:
        if not isinstance(label, str) or not isinstance(quote, str):
            return None
        quote = DATE_MARK.sub("", quote[:LONGEST_QUOTE])
        loose_words = re.findall(f"[^{LOOSE}]+", quote.strip(" .…"))
        if len("".join(loose_words)) < SHORTEST_QUOTE:
            return None
        named = [file for file in self.files if defuse(file.label) == defuse(label)]
        found = []
        for file in named or [file for file in self.files if file.label.endswith(f"/{label}")]:
            exact = list(find_words(quote.split(), r"\s+", file.doc.text))
            for match in exact or find_words(loose_words, f"[{LOOSE}]+", file.doc.text):
                if side := file.side_at(*match.span()):
                    found.append(Quotation(file, side, *match.span(), is_exact=bool(exact)))
        found = [one for one in found if not (apart_from and one.overlaps(apart_from))]
        return next(filter(self.was_shown, found), found[0]) if found else None

    def was_shown(self, quotation: Quotation) -> bool:
        return all(map(self.shown.has, quotation.file.paragraphs_in(quotation.start, quotation.end)))

    def read_cure(self, proposals: list[tuple[Quotation | None, object]]) -> tuple[Rewording, ...]:
        """All of it or nothing: half a merge would lose what was to be moved."""
        known = "".join(quotation.paragraphs_text for quotation, _ in proposals if quotation)
        cure = []
        for quotation, proposed in proposals:
            if not isinstance(proposed, str):
                continue
            if not quotation or not quotation.is_exact or not quotation.file.is_memory:
                return ()
            old, new = quotation.file.doc.text[quotation.start : quotation.end], proposed.strip()
            if HARMLESS_AT not in known:
                new = new.replace(HARMLESS_AT, "@")
            if self.mask(new) != new or not is_plain_rewording(old, new, known, self.tools):
                return ()
            cure.append(Rewording(quotation.side, old, new))
        return tuple(cure)

    def read_repeats(self, entries: object, own: Quotation) -> list[Quotation]:
        listed = [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []
        found = (self.find_quotation(entry.get("file"), entry.get("quote"), own) for entry in listed[:MOST_REPEATS])
        return [quotation for quotation in found if quotation and quotation.file.is_memory]

    def read_commit(self, value: object) -> str:
        start = str(value)[:SHORTEST_COMMIT_ID]
        return next((commit for commit in self.shown.commits if commit[:SHORTEST_COMMIT_ID] == start), "")

    def read_fault(self, fault: object) -> Verdict | None:
        if not isinstance(fault, dict) or fault.get("kind") not in KINDS:
            return None
        kind = fault["kind"]
        own = self.find_quotation(fault.get("file"), fault.get("quote"))
        other = self.find_quotation(fault.get("other_file"), fault.get("other_quote"), own)
        if not own or (kind in TWO_SIDED and not other):
            return None
        cure = self.read_cure([(own, fault.get("cure")), (other, fault.get("other_cure"))])
        if kind in TWO_SIDED and other and not own.file.is_memory:
            own, other = other, own
        repeats = self.read_repeats(fault.get("also"), own)
        is_asked = any(self.shown.reviews(one.file) for one in (own, other, *repeats) if one)
        if not own.file.is_memory or not is_asked:
            return None
        return Verdict(
            kind,
            own.side,
            other.side if other else None,
            also=tuple(repeat.side for repeat in repeats),
            since=read_day(fault.get("from")) if kind == "stale" else None,
            commit=self.read_commit(fault.get("commit")),
            reason=clipped(self.mask(str(fault.get("reason") or "")), LONGEST_REASON),
            cure=cure,
        )
