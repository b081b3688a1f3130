"""What is wrong."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

SEVERITIES = ("error", "warning", "info")
FAIL_ON = ("error", "warning", "never")
CONFIDENCES = ("high", "medium", "low")
CATEGORIES = (
    "secret",
    "safety",
    "index",
    "contradiction",
    "overgeneral",
    "stale",
    "reference",
    "duplicate",
    "structure",
    "advice",
)
TWO_SIDED = ("contradiction", "duplicate")  # the first related location is the other side
DANGERS = ("secret", "safety")
# These say that a passage is wrong or spare, so one edit of the passage answers them all.
ABOUT_A_PASSAGE = ("contradiction", "overgeneral", "stale", "reference", "duplicate")
MUCH_UNREAD = 0.25


class Location(NamedTuple):
    path: Path
    line: int
    column: int
    end_line: int
    end_column: int  # just past the last character
    start: int
    end: int
    before: str  # the excerpt is before + text + after: masked, and clipped when long
    text: str
    after: str
    label: str = ""

    def overlaps(self, other: "Location") -> bool:
        return self.path == other.path and self.start < other.end and other.start < self.end


class Violation(NamedTuple):
    """What a check hands to the engine, which makes a finding of it."""

    location: Location
    facts: Mapping[str, Any] = {}
    related: tuple[Location, ...] = ()
    variant: str = ""  # which of the rule's messages
    cause: str = ""  # violations of one category and cause are one fault, and only the heaviest is kept
    weight: float = 0
    group: str = ""  # separate faults with one root, such as a renamed folder: each is fixed, and all are shown as one
    severity: str = ""  # "info" for what is true but not worth an edit; else the rule's own


class FixOffer(NamedTuple):
    safety: Literal["safe", "unsafe"]
    description: str
    cures: bool = True  # some fixes only make a note safer, and the finding stays


class Cure(NamedTuple):
    """A cure is one change that a judge proposes. All cures of a finding are made together, or none is.

    "replace" puts `new` in the place of `old`. Where `new` is empty, any bullet or line that is left bare goes too.
    "archive" moves the index entry at the location out of what loads.
    """

    location: Location  # For "replace" it spans exactly the old words.
    old: str
    new: str = ""
    kind: Literal["replace", "archive"] = "replace"


class Finding(NamedTuple):
    rule: str
    category: str
    severity: str
    confidence: str
    message: str
    location: Location
    related: tuple[Location, ...]
    store: Path
    fingerprint: str = ""
    facts: Mapping[str, Any] = {}  # plain JSON values that fill the message and guide a fix
    at_start: bool = False  # the place is loaded into every session
    fix: FixOffer | None = None
    cure: tuple[Cure, ...] = ()
    judged: bool = False
    variant: str = ""  # Each variant of a rule has its own record of right and wrong findings.
    group: str = ""
    pinned: str = ""  # This fingerprint names the file too. It is the only one of a fault that has a twin in its store.
    sketch: str = ""  # By these hashes of its words, a baseline or an audit knows it after a rewording.
    members: tuple["Finding", ...] = ()  # the other findings that a report shows as part of this one

    @property
    def fingerprints(self) -> tuple[str, str]:
        """A finding answers to both, so it is still found after its twin has been cured."""
        return self.fingerprint, self.pinned

    @property
    def sides(self) -> tuple[Location, ...]:
        return self.location, *self.related

    @property
    def path(self) -> Path:
        return self.location.path

    @property
    def line(self) -> int:
        return self.location.line

    @property
    def column(self) -> int:
        return self.location.column

    @property
    def end_line(self) -> int:
        return self.location.end_line

    @property
    def end_column(self) -> int:
        return self.location.end_column

    @property
    def text(self) -> str:
        return self.location.text

    @property
    def age_from(self) -> str | None:
        return self.facts.get("age_from")


class RuleCard(NamedTuple):
    """What a report tells of a rule."""

    id: str
    category: str
    severity: str
    summary: str
    why: str
    help: str


class StoreSummary(NamedTuple):
    path: Path
    agent: str
    kind: str
    notes: int
    instructions: int


class Report(NamedTuple):
    findings: tuple[Finding, ...]
    stores: tuple[StoreSummary, ...]
    rules: Mapping[str, RuleCard]
    today: date
    notices: tuple[str, ...] = ()
    unpacked: tuple[tuple[Path, str], ...] = ()  # notes in a language that has no pack, with that language
    hidden: int = 0  # findings below the confidence asked for
    baselined: int = 0
    kept: int = 0  # findings that the user kept in a review
    unread: float = 0  # the share of the memory's text that no judge has read as it is now
    withheld: tuple[str, ...] = ()  # for each store that was found but not checked, why
    root: Path = Path()  # where the paths of published formats start
    fail_on: str = "warning"
    stranded: str = ""  # the notice on a store that the project left behind when it was renamed

    @property
    def needs_judge(self) -> bool:
        return self.unread >= MUCH_UNREAD

    @property
    def failed(self) -> bool:
        return any(fails(finding, self.fail_on) for finding in self.findings)


def fails(finding: Finding, fail_on: str) -> bool:
    return fail_on != "never" and SEVERITIES.index(finding.severity) <= SEVERITIES.index(fail_on)


class CommitReport(NamedTuple):
    tracked: Report  # only this may block a commit
    private: tuple[Finding, ...]  # those that involve a file that git does not track
    forgotten: tuple[Path, ...]  # notes that a tracked index lists, and that the commit leaves behind
