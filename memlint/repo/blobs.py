"""Reads source files out of git, and finds which of them hold some names."""

from array import array
from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate
from pathlib import Path
from zlib import crc32

from memlint.cores import map_on_cores
from memlint.model import Environment
from memlint.repo.git import git
from memlint.repo.source_text import holds, split_words, without_comments
from memlint.storage.cache import Cache

BATCH = 1_500_000  # bytes of code that one core reads and searches at a time
MARK = "\x01\x02memlint "  # before each blob that git prints


def read_blobs(root: Path, env: Environment, blobs: Iterable[str]) -> dict[str, str]:
    """A partial clone may lack some, and those are left out."""
    asked = "".join(f"{blob} {blob}\n" for blob in blobs)
    output = git(root, env, "cat-file", f"--batch={MARK}%(rest)", stdin=asked) if asked else ""
    return {blob: text for blob, _, text in (entry.partition("\n") for entry in (output or "").split(MARK)[1:])}


def read_code(root: Path, env: Environment, blobs: Iterable[str]) -> dict[str, str]:
    return {blob: without_comments(text) for blob, text in read_blobs(root, env, blobs).items()}


def split_into_batches(sizes: Mapping[str, int]) -> list[list[str]]:
    batches: dict[int, list[str]] = {}
    for blob, total in zip(sizes, accumulate(sizes.values()), strict=True):
        batches.setdefault(total // BATCH, []).append(blob)
    return list(batches.values())


class NameSearch:
    """The cache keeps a checksum of each word of a blob, so a newly cited name is sought only where it can be."""

    def __init__(self, root: Path, env: Environment, cache: Cache, names: Collection[str]) -> None:
        self.root, self.env, self.cache = root, env, cache
        self.held: dict[str, list[str]] = {"": []}  # the names in each blob that has been searched
        self.words = {name: set(split_words(name)) for name in names}
        self.by_longest_word: dict[bytes, list[str]] = {}
        for name, words in self.words.items():
            self.by_longest_word.setdefault(max(words, key=len, default=b""), []).append(name)
        self.checksums = set(map(crc32, self.by_longest_word))

    def search_text(self, text: str) -> tuple[list[str], bytes]:
        """The names in it, and the checksums of its words if they can be kept."""
        words = set(split_words(text))
        names = [
            name
            for word in self.by_longest_word.keys() & words
            for name in self.by_longest_word[word]
            if len(name) == len(word) or (self.words[name] <= words and holds(text, name))
        ]
        return names, array("I", map(crc32, words)).tobytes() if self.cache.enabled else b""

    def search_batch(self, blobs: Iterable[str]) -> dict[str, tuple[list[str], bytes]]:
        return {blob: self.search_text(text) for blob, text in read_code(self.root, self.env, blobs).items()}

    def search(self, sizes: Mapping[str, int], purpose: str) -> None:
        """Note which names these blobs hold. Their text is not kept, since few are looked at again."""
        entry = ("words", str(self.root), purpose)
        kept: dict[str, bytes] = self.cache.read(entry) or {}
        checksums = {blob: kept[blob] for blob in sizes if blob in kept}
        for blob, packed in checksums.items():
            if self.checksums.isdisjoint(memoryview(packed).cast("I")):
                self.held[blob] = []
        unread = {blob: size for blob, size in sizes.items() if blob not in self.held}
        for batch in map_on_cores(self.search_batch, split_into_batches(unread)):
            for blob, (names, packed) in batch.items():
                self.held[blob], checksums[blob] = names, packed
        if checksums.keys() != kept.keys():
            self.cache.write(entry, checksums)
