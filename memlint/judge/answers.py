"""This module reads what a judge printed. It stores what the files bear out, and says why it refuses the rest."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from memlint.judge.cures import make_cure, read_known
from memlint.judge.project import LOOSE, JudgedFile, JudgedProject, measure
from memlint.judge.prompt import DATE_MARK, HARMLESS_AT, SHORT_ID, ShownQuestion, defuse
from memlint.judge.verdicts import Kind, Rewording, StoredPlace, StoredVerdict, VerdictRecord, add_to_record
from memlint.model import TWO_SIDED, MemlintError, Question
from memlint.text import clipped

SHORTEST_QUOTE, LONGEST_QUOTE, LONGEST_REASON = 4, 6000, 300  # characters
MOST_PLACES, MOST_ENTRIES, MOST_OBJECTS = 20, 500, 5000  # of one quotation, one list and one answer
LEAST_IN_COMMON = 0.5  # of the text under review, for a question to be about a project
# A model may copy these in another form: the at sign, dashes, and the Arabic forms of Persian yeh and kaf.
ONE_FORM = str.maketrans(f"{HARMLESS_AT}\u2013\u2014\u064a\u0643", "@--\u06cc\u06a9")


class ReportedPassage(msgspec.Struct):
    file: str
    quote: str
    cure: str | None = None


class ReportedFault(ReportedPassage, kw_only=True, rename={"since": "from"}):
    kind: Kind
    reason: str | None = None
    since: date | None = None
    commit: str | None = None
    other_file: str | None = None
    other_quote: str | None = None
    other_cure: str | None = None
    also: list[ReportedPassage] | None = None


class FoundQuote(NamedTuple):
    file: JudgedFile
    place: StoredPlace
    span: tuple[int, int]
    cure: str | None
    doubt: str  # It says why a cure could not be sure of the words that it replaces.

    def overlaps(self, other: "FoundQuote") -> bool:
        return self.file is other.file and not set(self.place.sentences).isdisjoint(other.place.sentences)


def find_json(text: str) -> dict[str, Any]:
    """Models wrap their answer in a code fence, or think aloud before it. The last object with faults counts."""
    starts = [match.start() for match in re.finditer(r'\{\s*"', text)]
    for start in reversed(starts[-MOST_OBJECTS:]):
        with suppress(ValueError, RecursionError):
            data: dict[str, Any] = json.JSONDecoder(strict=False).raw_decode(text, start)[0]
            if isinstance(data.get("faults"), list):
                return data
    raise MemlintError("its answer holds no JSON object with a list of `faults`" if text else "there is no answer")


def find_words(words: list[str], gap: str, text: str) -> list[re.Match[str]]:
    pattern = gap.join(re.escape(word.translate(ONE_FORM)) for word in words)
    return list(re.finditer(pattern, text.translate(ONE_FORM)))[:MOST_PLACES]


class AnswerReader:
    """A quotation may be from any file of the project, since an agent reads all the questions before it answers."""

    def __init__(self, project: JudgedProject, question: Question) -> None:
        self.project, self.shown, today = project, ShownQuestion(question), project.env.today
        self.news = VerdictRecord(day=today, commits={one.hash for one in project.commits if one.day >= today})
        self.question = question.id
        self.cured: list[FoundQuote] = []
        self.refusals: list[str] = []

    @contextmanager
    def noting_refusal(self, what: str) -> Iterator[None]:
        try:
            yield
        except (MemlintError, msgspec.ValidationError) as error:
            self.refusals.append(clipped(self.project.mask(f"dropped {what}: {error}"), LONGEST_REASON))

    def find_quote(self, reported: ReportedPassage, taken: Sequence[FoundQuote] = ()) -> FoundQuote:
        quote, name, files = DATE_MARK.sub("", reported.quote), defuse(reported.file), self.project.files.values()
        loose_words = re.findall(f"[^{LOOSE}]+", quote.strip(" .…"))
        if not SHORTEST_QUOTE <= len("".join(loose_words)) <= LONGEST_QUOTE:
            raise MemlintError(f"a quotation must have {SHORTEST_QUOTE} to {LONGEST_QUOTE:,} characters")
        named = [file for file in files if defuse(file.label) == name]
        if not (named := named or [file for file in files if defuse(file.label).endswith(f"/{name}")]):
            raise MemlintError(f'"{name}" is no note or instruction file')
        found = []
        for file in named:
            exact = find_words(quote.split(), r"\s+", file.doc.text)
            doubt = "" if exact else "its quotation differs from the file in emphasis or punctuation"
            for match in exact or find_words(loose_words, f"[{LOOSE}]+", file.doc.text):
                if place := file.place_at(*match.span()):
                    found.append(FoundQuote(file, place, match.span(), reported.cure, doubt))
        if not (found := [one for one in found if not any(map(one.overlaps, taken))]):
            raise MemlintError(f'{name} has no {"other " if taken else ""}sentence with the words "{quote}"')
        return found[0]._replace(doubt="its quotation stands in several places; quote more") if found[1:] else found[0]

    def read_cure(self, curing: Sequence[FoundQuote], known: str, kind: Kind) -> list[Rewording]:
        """These cures are taken together or not at all, since half a merge would lose what was to be moved."""
        rewordings = []
        for quote in (curing := [quote for quote in curing if quote.cure is not None]):
            if quote.doubt or any(map(quote.overlaps, self.cured)):
                raise MemlintError(quote.doubt or "an earlier fault cures that sentence, row or code block; join them")
            new = str(quote.cure).strip().replace(HARMLESS_AT, HARMLESS_AT if HARMLESS_AT in known else "@")
            rewordings.append(Rewording(quote.place, quote.file.doc.text[slice(*quote.span)], new))
            make_cure(self.project, rewordings[-1], known, kind)
        self.cured += curing
        return rewordings

    def read_fault(self, fault: ReportedFault, title: str) -> None:
        sides, repeats, cure = [self.find_quote(fault)], list[FoundQuote](), list[Rewording]()
        other = ReportedPassage(fault.other_file or fault.file, fault.other_quote or "", fault.other_cure)
        if fault.kind in TWO_SIDED:
            sides = sorted((*sides, self.find_quote(other, sides)), key=lambda side: not side.file.is_memory)
        elif other.quote:
            with self.noting_refusal(f"the other side of {title}"):
                sides.append(self.find_quote(other, sides))
        if not sides[0].file.is_memory and fault.kind != "stale":
            raise MemlintError("an instruction file by itself can only be `stale`")
        for repeat in (fault.also or [])[:MOST_ENTRIES]:
            with self.noting_refusal(f"a place under `also` of {title}"):
                repeats.append(self.find_quote(repeat, sides + repeats))
        known = read_known(self.project, [quote.place for quote in sides + repeats])
        for together in (sides, *([repeat] for repeat in repeats)):
            with self.noting_refusal(f"the cure of {title} in {together[0].file.label}"):
                cure += self.read_cure(together, known, fault.kind)
        commits = (one.hash[:SHORT_ID] for one in self.project.commits)
        verdict = StoredVerdict(
            fault.kind,
            own=sides[0].place,
            other=sides[1].place if sides[1:] else None,
            also=tuple(repeat.place for repeat in repeats),
            since=fault.since if fault.kind == "stale" else None,
            commit=next(filter((fault.commit or "").startswith, commits), ""),
            # A judge that can read files, as a running agent can, may repeat a secret that it was not sent.
            reason=clipped(self.project.mask(fault.reason or ""), LONGEST_REASON),
            cure=tuple(cure),
            private=not self.project.shared.issuperset(self.project.by_path),
            question=self.question,
        )
        self.news.of(verdict.own.file).verdicts.append(verdict)

    def read_finished(self, quote: FoundQuote) -> None:
        """A heading or an item stands for all that is under it today."""
        if quote.doubt or quote.file.doc.role != "index":
            raise MemlintError(quote.doubt or "only an index has entries to archive; quote the note's line there")
        blocks = {block for one in quote.file.paragraphs_in(*quote.span) for block in one.first.block.walk()}
        under = (one for one in quote.file.entries if one.first.block in blocks)
        self.news.of(quote.file.name).finished.update(one.key for one in under)

    def read_rulings(self, said: dict[str, bool | None]) -> None:
        """The record also gets the keys of all that needs no second look, now that the judge has reviewed it."""
        reviewed = self.shown.list_reviewed(self.project.files.values())
        for paragraph in reviewed:
            self.news.of(paragraph.file.name).seen.add(paragraph.key)
        rulings = {line: said.get(name) for name, line in self.shown.suspicions.items()}
        for suspicion in (one for one in self.project.suspicions if defuse(one.line) in rulings):
            if suspicion.paragraphs[0] in reviewed:
                self.news.of(suspicion.file.name).seen.add(suspicion.key)
            is_real = rulings[defuse(suspicion.line)]
            if isinstance(is_real, bool) and all(map(self.shown.has, suspicion.paragraphs)):
                self.news.of(suspicion.file.name).rulings[suspicion.key] = is_real

    def withdraw_earlier(self, record: VerdictRecord) -> None:
        """An earlier answer to this question goes. A verdict on words that have changed stays: none can repeat it."""
        locate = self.project.locate
        for file in record.files.values():
            keys = {key for key, question in file.questions.items() if question == self.question}
            file.finished -= keys
            file.rulings = {key: is_real for key, is_real in file.rulings.items() if key not in keys}
            file.verdicts = [one for one in file.verdicts if one.question != self.question or not locate(one.own)]


def is_about(project: JudgedProject, question: Question) -> bool:
    shown = ShownQuestion(question)
    in_common = measure(shown.list_reviewed(project.files.values()))
    return in_common > LEAST_IN_COMMON * sum(len(shown.texts[label].encode()) for label in shown.reviewed)


def take_answer(project: JudgedProject, question: Question, text: str) -> list[str]:
    """The answer is stored. Each part of it that is refused gets a line with the reason."""
    # The prompt holds an example of an answer, and some commands print their input again.
    data = find_json(text.replace(question.prompt.strip(), ""))
    reader, said = AnswerReader(project, question), {}
    for number, fault in enumerate(data["faults"][:MOST_ENTRIES], 1):
        with reader.noting_refusal(f"fault {number}"):
            reader.read_fault(msgspec.convert(fault, ReportedFault), f"fault {number}")
    with reader.noting_refusal("`finished`"):
        for entry in msgspec.convert(data.get("finished") or [], list[ReportedPassage])[:MOST_ENTRIES]:
            with reader.noting_refusal(f'"{clipped(project.mask(entry.quote), 40)}" from `finished`'):
                reader.read_finished(reader.find_quote(entry))
    with reader.noting_refusal("`suspicions`"):
        said = msgspec.convert(data.get("suspicions") or {}, dict[str, bool | None])
    # A judge with no true quotation has not read the notes, and corrects no earlier answer.
    if has_read := bool(reader.news.list_verdicts() or not data["faults"]):
        reader.read_rulings(said)
    for file in reader.news.files.values():
        file.questions = dict.fromkeys((*file.rulings, *file.finished), question.id)
    # Each store has its own file, so that its verdicts are found whichever others are checked with it.
    for store, path in zip(project.stores, project.state_paths, strict=True):
        files = (project.files[name] for name in reader.news.files)
        own = {file.name: reader.news.files[file.name] for file in files if file.store is store or not file.is_memory}
        add_to_record(path, replace(reader.news, files=own), reader.withdraw_earlier if has_read else None)
    return reader.refusals
