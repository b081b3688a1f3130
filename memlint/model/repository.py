"""What a project's repository shows."""

from datetime import date
from typing import NamedTuple

SHOWN_DIGITS = 8  # of a commit's hash
FEWEST_TELLING_WORDS = 4


class Commit(NamedTuple):
    hash: str
    parents: tuple[str, ...]
    day: date
    subject: str  # Secrets are not masked in it, or in the body.
    body: str

    @property
    def gist(self) -> str:
        """The opening of the body tells what was done where the subject does not, as with "wip" or a merge."""
        says_nothing = len(self.parents) > 1 or len(self.subject.split()) < FEWEST_TELLING_WORDS
        return f"{self.subject}\n" + self.body.partition("\n\n")[0] if says_nothing else self.subject

    def __str__(self) -> str:
        return f"commit {self.hash[:SHOWN_DIGITS]} ({self.day})"


class BlobChange(NamedTuple):
    """A commit changed a file from one blob to another. A blob is empty where there was, or is, no such file."""

    commit: Commit
    path: str
    old: str
    new: str


class Removal(NamedTuple):
    """Git shows that a file, task, command, symbol or package is gone. The cache keeps this, so it holds only text."""

    commit: str  # It is empty if no one commit is known to have done it.
    day: str
    path: str = ""  # This is where the thing was.
    successor: str = ""

    @property
    def short_hash(self) -> str:
        return self.commit[:SHOWN_DIGITS]

    @property
    def source(self) -> str:
        return f"commit {self.short_hash} ({self.day})" if self.commit else "a later commit"


def describe_removal(change: BlobChange | None, path: str, successor: str = "") -> Removal:
    if not change:
        return Removal("", "", path, successor)
    return Removal(change.commit.hash, change.commit.day.isoformat(), path, successor)
