"""This module reads what a judge printed, and stores only the verdicts whose quotations are in the files."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import replace

from memlint.judge.cures import is_plain_cure, known_text
from memlint.judge.paragraphs import LOOSE, JudgedFile, measure
from memlint.judge.project import JudgedProject
from memlint.judge.prompt import DATE_MARK, HARMLESS_AT, SHORT_ID, ShownQuestion, defuse
from memlint.judge.verdicts import KINDS, Rewording, StoredPlace, StoredVerdict, VerdictRecord, add_to_record
from memlint.model import TWO_SIDED, MemlintError, Question
from memlint.text import clipped

SHORTEST_QUOTE, LONGEST_QUOTE, LONGEST_REASON = 8, 2000, 240  # characters
MOST_FAULTS, MOST_REPEATS = 500, 8
MOST_OBJECTS = 20  # tried from the end of an answer
LEAST_IN_COMMON = 0.5  # of the text under review, for a question to be about a project
# A model may copy these in another form: the at sign, dashes, and the Arabic forms of Persian yeh and kaf.
ONE_FORM = str.maketrans(f"{HARMLESS_AT}\u2013\u2014\u064a\u0643", "@--\u06cc\u06a9")


class FoundQuote(NamedTuple):
    file: JudgedFile
    place: StoredPlace
    start: int
    end: int
    is_exact: bool  # but for white space

    def overlaps(self, other: "FoundQuote") -> bool:
        return self.file is other.file and not set(self.place.sentences).isdisjoint(other.place.sentences)


def find_json(text: str) -> dict[str, Any]:
    """Models wrap their answer in a code fence, or think aloud before it. The last object counts."""
    starts = [match.start() for match in re.finditer(r'\{\s*"(?:faults|suspicions)"', text)]
    for start in reversed(starts[-MOST_OBJECTS:]):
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


class AnswerReader:
    def __init__(self, project: JudgedProject, question: Question) -> None:
        self.project, self.shown = project, ShownQuestion(question)
        self.files = [file for file in project.files.values() if defuse(file.label) in self.shown.texts]

    def find_quote(self, label: object, quote: object, apart_from: FoundQuote | None = None) -> FoundQuote | None:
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
                if place := file.place_at(*match.span()):
                    found.append(FoundQuote(file, place, *match.span(), is_exact=bool(exact)))
        found = [one for one in found if not (apart_from and one.overlaps(apart_from))]
        shown = (one for one in found if all(map(self.shown.has, one.file.paragraphs_in(one.start, one.end))))
        return next(shown, found[0]) if found else None

    def read_cure(self, proposals: list[tuple[FoundQuote | None, object]]) -> tuple[Rewording, ...]:
        """A cure is taken whole or not at all, since half a merge would lose what was to be moved."""
        known = known_text(self.project, [quote.place for quote, _ in proposals if quote])
        cure = []
        for quote, proposed in proposals:
            if not isinstance(proposed, str):
                continue
            if not quote or not quote.is_exact or not quote.file.is_memory:
                return ()
            new = proposed if HARMLESS_AT in known else proposed.replace(HARMLESS_AT, "@")
            cure.append(Rewording(quote.place, quote.file.doc.text[quote.start : quote.end], new.strip()))
        return tuple(cure) if is_plain_cure(self.project, cure, known) else ()

    def read_repeats(self, entries: object, own: FoundQuote) -> list[FoundQuote]:
        listed = [entry for entry in entries if isinstance(entry, dict)] if isinstance(entries, list) else []
        found = (self.find_quote(entry.get("file"), entry.get("quote"), own) for entry in listed[:MOST_REPEATS])
        return [quote for quote in found if quote and quote.file.is_memory]

    def read_fault(self, fault: object) -> StoredVerdict | None:
        if not isinstance(fault, dict) or fault.get("kind") not in KINDS:
            return None
        kind = fault["kind"]
        own = self.find_quote(fault.get("file"), fault.get("quote"))
        other = self.find_quote(fault.get("other_file"), fault.get("other_quote"), own)
        if not own or (kind in TWO_SIDED and not other):
            return None
        cure = self.read_cure([(own, fault.get("cure")), (other, fault.get("other_cure"))])
        if kind in TWO_SIDED and other and not own.file.is_memory:
            own, other = other, own
        repeats = self.read_repeats(fault.get("also"), own)
        if not own.file.is_memory:
            return None
        commit = str(fault.get("commit"))[:SHORT_ID]
        return StoredVerdict(
            kind,
            own.place,
            other.place if other else None,
            also=tuple(repeat.place for repeat in repeats),
            since=read_day(fault.get("from")) if kind == "stale" else None,
            commit=commit if commit in {one.hash[:SHORT_ID] for one in self.project.commits} else "",
            # A judge that can read files, as a running agent can, may repeat a secret that it was not sent.
            reason=clipped(self.project.mask(str(fault.get("reason") or "")), LONGEST_REASON),
            cure=cure,
            private=any(file.doc.path not in self.project.shared for file in self.files),
        )

    def read_rulings(self, said: dict[str, object]) -> VerdictRecord:
        """The record also has the keys of all that needs no second look, now that the judge has reviewed it."""
        project, shown, today = self.project, self.shown, self.project.env.today
        news = VerdictRecord(day=today, commits={commit.hash for commit in project.commits if commit.day >= today})
        reviewed = shown.list_reviewed(self.files)
        for paragraph in reviewed:
            news.of(paragraph.file.name).seen.add(paragraph.key)
        rulings = {line: said.get(name) for name, line in shown.suspicions.items()}
        for suspicion in project.suspicions:
            if suspicion.paragraphs[0] in reviewed:
                news.of(suspicion.file.name).seen.add(suspicion.key)
            is_real = rulings.get(defuse(suspicion.line))
            if isinstance(is_real, bool) and all(map(shown.has, suspicion.paragraphs)):
                news.of(suspicion.file.name).rulings[suspicion.key] = is_real
        return news


def is_about(project: JudgedProject, question: Question) -> bool:
    shown = ShownQuestion(question)
    in_common = measure(shown.list_reviewed(project.files.values()))
    return in_common > LEAST_IN_COMMON * sum(len(shown.texts[label]) for label in shown.reviewed)


def take_answer(project: JudgedProject, question: Question, text: str) -> int:
    """Store the answer, and return how many of its faults were dropped."""
    # The prompt holds an example of an answer, and some commands print their input again.
    data = find_json(text.replace(question.prompt.strip(), ""))
    reader = AnswerReader(project, question)
    news = reader.read_rulings(data.get("suspicions", {}))
    verdicts = [reader.read_fault(fault) for fault in data["faults"][:MOST_FAULTS]]
    for verdict in filter(None, verdicts):
        news.of(verdict.own.file).verdicts.append(verdict)
    # Each store has its own file, so that its verdicts are found whichever others are checked with it.
    for store, path in zip(project.stores, project.state_paths, strict=True):
        files = (project.files[name] for name in news.files)
        own = {file.name: news.files[file.name] for file in files if file.store is store or not file.is_memory}
        add_to_record(path, replace(news, files=own))
    return verdicts.count(None)
