"""A sentence is followed back through git to the commit that brought it, through edits around it and moves."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache

from memlint.language.languages import Languages
from memlint.language.times import read_day
from memlint.model import Age, BlobChange, with_line_feeds
from memlint.repo.reader import Repo, find_change
from memlint.storage.ages import format_age, parse_age
from memlint.tree.frontmatter import read_frontmatter
from memlint.tree.keys import make_key, make_outline, spell_out

TEXT_FILES = (".md", ".mdc", ".markdown", ".txt")
MOVES_FOLLOWED = 5
MOST_SOURCES = 2000  # files of one commit in which moved text is sought
MOST_VERSIONS = 50  # of a stub, among which its former text is sought
SHORTEST_DISTINCT = 20  # letters; a shorter sentence stands inside many others
WORD = re.compile(r"\w+")


class Versions:
    """These are the committed versions of the notes and instructions in one checkout."""

    def __init__(self, repo: Repo, languages: Languages) -> None:
        self.repo, self.languages = repo, languages
        self.read = cache(lambda blob: with_line_feeds(repo.read_text(blob)))
        # The versions of a file share most of their lines.
        self.spell_out, self.make_outline = cache(spell_out), cache(make_outline)
        self.spell_lines = cache(lambda blob: list(map(self.spell_out, self.read(blob).split("\n"))))
        self.spell = cache(lambda blob: "".join(self.spell_lines(blob)))
        self.outline = cache(lambda blob: " ".join(map(self.make_outline, self.read(blob).split("\n"))))
        self.removed_words = cache(self.find_removed_words)
        self.read_stamp = cache(self.find_stamp)

    def find_removed_words(self, old: str, new: str) -> set[str]:
        lines = set(self.read(old).split("\n")).difference(self.read(new).split("\n"))
        return set(WORD.findall(" ".join(lines)))

    def has(self, blob: str, sentence: str) -> bool:
        return sentence in self.read(blob) or self.spell_out(sentence) in self.spell(blob)

    def find_stamp(self, blob: str, day: date) -> date | None:
        stamps = (field.value for field in read_frontmatter(self.read(blob))[0] if field.key == "modified")
        return next((read_day(stamp, self.languages, day) for stamp in stamps), None)

    def was_moved(self, sentence: str, source: str, what_is_left: str, letters: str) -> bool:
        """The blob's sentence left it for a text with these letters. A deleted file must have gone there mostly."""
        if spell_out(sentence) in what_is_left:
            return False
        arrived = sum(len(line) for line in self.spell_lines(source) if line in letters)
        is_distinct = bool(what_is_left) and len(spell_out(sentence)) >= SHORTEST_DISTINCT
        return is_distinct or 2 * arrived > len(self.spell(source))

    def find_source(self, sentence: str, arrival: BlobChange) -> BlobChange | None:
        """The commit that put a sentence into one file may have taken it out of another."""
        others = [one for one in self.repo.changes[arrival.commit.hash] if one.old and one.path.endswith(TEXT_FILES)]
        others.sort(key=lambda one: one.path.rpartition("/")[2] != arrival.path.rpartition("/")[2])
        for other in (other for other in others[:MOST_SOURCES] if other.path != arrival.path):
            if not self.has(other.old, sentence):
                continue
            if self.was_moved(sentence, other.old, self.spell(other.new), self.spell(arrival.new)):
                return other
        return None

    def date_arrival(self, sentence: str, arrival: BlobChange) -> Age:
        day = arrival.commit.day
        stamp = self.read_stamp(arrival.new, day)
        if stamp and stamp != day and stamp != self.read_stamp(arrival.old, day):
            return Age(stamp, "modified")  # A stamp dates the sentences that arrive with it, and no others.
        vocabulary, words = self.removed_words(arrival.old, arrival.new), WORD.findall(sentence)
        is_edit = 2 * sum(word in vocabulary for word in words) > len(words)
        return Age(day, "shallow" if arrival.commit.hash in self.repo.cut_off else "git", is_edit)

    def date_mended(self, sentence: str, changes: list[BlobChange]) -> Age:
        """The newest of the changes has the sentence but for a typo, or with a cited file in another folder."""
        arrival = find_change(changes, lambda blob: make_outline(sentence) in self.outline(blob))
        return self.date_arrival(sentence, arrival or changes[0])._replace(edited=True)

    def trace(self, sentence: str, changes: list[BlobChange], moves: int = 0) -> Age:
        """The newest of the changes has the sentence."""
        if not changes:
            return Age(self.repo.commits[-1].day, "shallow")
        if any(change.old in self.repo.unfetched for change in changes):
            return Age(changes[0].commit.day, "partial")
        arrival = find_change(changes, lambda blob: self.has(blob, sentence))
        if not arrival:  # It came before the commits that are read, or in the resolving of a merge.
            is_older = self.has(changes[-1].old, sentence)
            return Age((self.repo.commits[-1] if is_older else changes[0].commit).day, "shallow")
        if arrival.old and make_outline(sentence) in self.outline(arrival.old):
            return self.date_mended(sentence, changes[changes.index(arrival) :])
        if moves < MOVES_FOLLOWED and (source := self.find_source(sentence, arrival)):
            earlier = self.repo.history[source.path]
            age = self.trace(sentence, earlier[earlier.index(source) + 1 :], moves + 1)
            return age if source.old == arrival.new else age._replace(edited=True)
        return self.date_arrival(sentence, arrival)

    def date_committed(self, sentence: str, path: str) -> Age | None:
        """A sentence has no age here unless HEAD has it in that file."""

        def answer(_: str) -> str:
            is_there = self.has(self.repo.files.get(path, ""), sentence)
            return format_age(self.trace(sentence, self.repo.history.get(path, []))) if is_there else ""

        return next(map(parse_age, self.repo.ask("ages", [f"{make_key(sentence)} {path}"], answer).values()), None)

    def date(self, sentence: str, path: str, text: str) -> Age | None:
        """`text` is that of the file today. What is not committed counts as one more commit."""
        if age := self.date_committed(sentence, path):
            return age
        committed = self.outline(f"{self.repo.head}:{path}")
        if committed and make_outline(sentence) in committed and (changes := self.repo.history.get(path)):
            return self.date_mended(sentence, changes)
        for other in [one for one in self.repo.uncommitted if one.endswith(TEXT_FILES) and one != path][:MOST_SOURCES]:
            blob = f"{self.repo.head}:{other}"
            if not self.has(blob, sentence):
                continue
            if self.was_moved(sentence, blob, spell_out(self.repo.read_file(other)), spell_out(text)):
                return self.date_committed(sentence, other)
        return None

    def count_lost_words(self, path: str, texts: Iterable[str]) -> int:
        """The longest former version of a file had so many words that none of the texts has today."""
        letters = "".join(spell_out(line) for text in texts for line in text.split("\n"))
        blobs = [change.new for change in self.repo.history.get(path, [])[:MOST_VERSIONS]]
        versions = (self.read(blob).split("\n") for blob in blobs)
        return max(
            (sum(len(one.split()) for one in lines if spell_out(one) not in letters) for lines in versions), default=0
        )
