"""Carries the history of some files on from the last commit, to the text that they have now."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from memlint.language.languages import Languages
from memlint.model import Age, Document, Environment
from memlint.repo.file_log import Diff
from memlint.repo.line_history import FileHistory
from memlint.storage.ages import pack_ages
from memlint.stores.first_seen import dated_spans
from memlint.stores.past import Past, start_history


class Evidence(NamedTuple):
    """What git, a file's `modified` field and its time show of it."""

    ages: list[tuple[str, list[int]]]  # packed, by the starts of its sentences
    lost_words: int
    gains_lines: bool
    loses_lines: bool


def name_of(doc: Document) -> str:
    return doc.source.path.as_posix()


def saved_age(doc: Document, past: Past, env: Environment) -> Age | None:
    """In CI a tracked file's time is that of the checkout."""
    is_checked_out = env.variables.get("CI") and name_of(doc) in past.files
    return None if is_checked_out else Age(date.fromtimestamp(doc.source.mtime), "mtime")


class Replay:
    def __init__(self, past: Past, names: Iterable[str], languages: Languages, env: Environment) -> None:
        """It knows what was committed of the files with these names."""
        self.past, self.env = past, env
        files = {name: FileHistory.unpack(past.files[name].history) for name in names if name in past.files}
        self.history = start_history(files, languages, env)
        self.texts: dict[str, str] = {}  # that each file has been brought to since its last commit
        self.diffs: dict[str, Diff] = {}

    def read_earlier(self, name: str) -> list[str]:
        """The lines of a file where its history stands."""
        return self.texts[name].split("\n") if name in self.texts else self.past.read_lines(name, self.env)

    def commit(self, docs: Sequence[Document]) -> None:
        """What is not committed counts as one more commit, made at each file's time."""
        for doc in docs:
            name, text = name_of(doc), doc.source.text
            self.diffs[name] = self.history.diff_working_copy(name, text, partial(self.read_earlier, name))
            self.texts[name] = text
        self.history.replay([(self.diffs[name_of(doc)], saved_age(doc, self.past, self.env)) for doc in docs])

    def read_evidence(self, doc: Document) -> Evidence:
        text, file, diff = doc.source.text, self.history.files[name_of(doc)], self.diffs[name_of(doc)]
        lines = text.split("\n")
        line_ages = file.date_lines(lines)
        line_ends = list(accumulate(len(line) + 1 for line in lines))
        ages = {}
        for start, end in dated_spans(doc):
            first, last = bisect_right(line_ends, start), bisect_right(line_ends, end)
            if age := file.date_sentence(text[start:end], line_ages[first : last + 1]):
                ages[start] = age
        return Evidence(pack_ages(ages), file.lost_words, bool(diff.added), bool(diff.removed))
