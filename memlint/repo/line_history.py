"""When each line of some files was written, by replaying their commits. Text that only moves keeps its age."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby, repeat
from typing import NamedTuple

from memlint.language.wording import outline_sentence, spell_out, split_sentences
from memlint.model import Age
from memlint.repo.file_log import Diff, Patch
from memlint.storage.age_paths import hash_text
from memlint.storage.ages import pack_ages, unpack_ages

MODIFIED = re.compile(r"\s*modified:(.*)")
FRONTMATTER_LINES = 30
MOST_SOUGHT = 200  # moved sentences, above which it is quicker to split a text than to search it for each


class FileHistory:
    """It goes into the cache, and an old line may have held a secret. So it knows each text only by its hash."""

    def __init__(self) -> None:
        self.lines: dict[str, Age] = {}  # each line that the file ever had
        self.present: set[str] = set()  # those that it still has
        self.survivors: dict[str, Age] = {}  # by their letters, the sentences that are older than their line
        self.lost_words = 0  # by how many it is shorter than it once was, those that moved to another file aside

    def date_lines(self, lines: Iterable[str]) -> list[Age | None]:
        return [self.lines.get(hash_text(line)) for line in lines]

    def date_sentence(self, sentence: str, line_ages: Sequence[Age | None]) -> Age | None:
        """`line_ages` are those of the lines on which the sentence stands."""
        if self.survivors and (age := self.survivors.get(hash_text(spell_out(sentence)))):
            return age
        return max(filter(None, line_ages), default=None)

    def pack(self) -> str:
        """The same history always gives the same text."""
        return json.dumps((pack_ages(self.lines), pack_ages(self.survivors), sorted(self.present), self.lost_words))

    @classmethod
    def unpack(cls, packed: str) -> "FileHistory":
        file = cls()
        lines, survivors, present, file.lost_words = json.loads(packed)
        file.lines, file.survivors, file.present = unpack_ages(lines), unpack_ages(survivors), set(present)
        return file


class Departure(NamedTuple):
    """What a commit takes out of one file, with its ages."""

    lines: dict[str, Age]  # by their letters
    sentences: dict[str, Age]  # by their letters
    outlines: dict[str, Age]


def find_sentences(lines: Sequence[str]) -> Iterator[tuple[str, slice]]:
    """Each sentence, with the lines on which it stands."""
    text = "\n".join(lines)
    end = last = 0
    for sentence in split_sentences(text):
        start = text.index(sentence, end)
        first = last + text.count("\n", end, start)
        end, last = start + len(sentence), first + sentence.count("\n")
        yield sentence, slice(first, last + 1)


def note_departure(file: FileHistory, removed: Sequence[str]) -> Departure:
    ages = file.date_lines(removed)
    left = Departure({spell_out(line): age for line, age in zip(removed, ages, strict=True) if line and age}, {}, {})
    for sentence, lines in find_sentences(removed):
        if age := file.date_sentence(sentence, ages[lines]):
            left.sentences[spell_out(sentence)] = age
            left.outlines[outline_sentence(sentence)] = age._replace(edited=True)
    return left


def date_added(diff: Diff, age: Age, left: Departure, moved: Mapping[str, Age]) -> Iterator[Age]:
    if any(left.lines) and spell_out(" ".join(diff.removed)) == spell_out(" ".join(diff.added)):
        age = max(left.lines.values())  # the same words, wrapped another way
    vocabulary = set(" ".join(diff.removed).split())
    for line in diff.added:
        words, letters = line.split(), spell_out(line)
        is_edit = 2 * sum(word in vocabulary for word in words) > len(words)
        yield left.lines.get(letters) or moved.get(letters) or (age._replace(edited=True) if is_edit else age)


def keep_survivors(file: FileHistory, added: Sequence[str], left: Departure, moved: Mapping[str, Age]) -> None:
    for sentence, _ in find_sentences(added):
        letters = spell_out(sentence)
        age = left.sentences.get(letters) or moved.get(letters)
        if not age and left.outlines:
            age = left.outlines.get(outline_sentence(sentence))
        if age and letters:
            file.survivors[hash_text(letters)] = age
        else:
            file.survivors.pop(hash_text(letters), None)


def may_hold_any(lines: Sequence[str], moved: Mapping[str, Age]) -> bool:
    """One look at a whole text is much quicker than one at each of its sentences."""
    if len(moved) > MOST_SOUGHT:
        return True
    whole = spell_out("\n".join(lines)) if moved else ""
    return any(letters in whole for letters in moved)


def count_words(lines: Iterable[str]) -> int:
    return sum(len(line.split()) for line in lines)


def select_lines(lines: Iterable[str], wanted: set[str]) -> list[str]:
    """As a diff has them, with an empty line after each run."""
    runs = groupby(lines, wanted.__contains__) if wanted else ()
    return [line for is_wanted, run in runs if is_wanted for line in (*run, "")]


class History:
    """Files by their paths. `read_day` gives the day in the value of a `modified` field."""

    def __init__(self, files: dict[str, FileHistory], read_day: Callable[[str], date | None]) -> None:
        self.files, self.read_day = files, read_day

    def apply_stamp(self, added: Sequence[str], age: Age | None) -> Age | None:
        """A `modified` field dates the lines that arrive with it, and no others."""
        stamp = next(filter(None, map(MODIFIED.match, added[:FRONTMATTER_LINES])), None)
        day = self.read_day(stamp[1]) if stamp else None
        if day is None or (age and age.evidence == "git" and age.day == day):
            return age
        return Age(day, "modified")

    def replay(self, changes: Sequence[tuple[Diff, Age | None]]) -> None:
        """Apply one commit: each file's diff, with the age of what it adds."""
        files = [self.files.pop(diff.old, FileHistory()) for diff, _ in changes]
        departures = [note_departure(file, diff.removed) for file, (diff, _) in zip(files, changes, strict=True)]
        moved = {
            letters: age._replace(edited=True)
            for left in departures
            for letters, age in (left.lines | left.sentences).items()
            if letters
        }
        for file, left, (diff, age) in zip(files, departures, changes, strict=True):
            if not diff.new:
                continue
            self.files[diff.new] = file
            age = self.apply_stamp(diff.added, age)
            is_all_new = not diff.removed and not may_hold_any(diff.added, moved)
            if not is_all_new or file.survivors:
                keep_survivors(file, diff.added, left, moved)
            added = list(map(hash_text, diff.added))
            if age:
                ages = repeat(age) if is_all_new else date_added(diff, age, left, moved)
                file.lines.update(zip(added, ages, strict=False))
            file.present.difference_update(map(hash_text, diff.removed))
            file.present.update(added)
        for file, (diff, _) in zip(files, changes, strict=True):
            file.lost_words = max(0, file.lost_words + self.count_lost_words(diff))

    def count_lost_words(self, diff: Diff) -> int:
        """Below zero when the file grows. A line that stands in any file is not lost."""
        if not diff.new or not diff.removed:
            return -count_words(diff.added) if diff.old else 0
        lines = {hash_text(line): line for line in diff.removed}
        lost = set(lines)
        for file in self.files.values() if count_words(diff.removed) > count_words(diff.added) else ():
            lost -= file.present
        return count_words(lines[key] for key in lost) - count_words(diff.added)

    def replay_commits(self, commits: Iterable[Patch]) -> None:
        for _, age, diffs in commits:
            self.replay([(diff, age) for diff in diffs])

    def diff_working_copy(self, name: str, text: str, read_earlier: Callable[[], list[str]]) -> Diff:
        """What a commit of this text would change. The earlier text is read only if some of it has gone."""
        file, lines = self.files.get(name) or FileHistory(), text.split("\n")
        by_hash = {hash_text(line): line for line in lines}
        added = {line for key, line in by_hash.items() if key not in file.lines}
        gone = file.present - by_hash.keys()
        earlier = read_earlier() if gone else []
        removed = {line for line in earlier if hash_text(line) in gone}
        return Diff(name, name, select_lines(lines, added), select_lines(earlier, removed))
