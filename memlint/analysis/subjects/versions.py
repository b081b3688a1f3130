"""Versions and counters: of a package, of the project itself, and of a series of numbered files."""

import re
from collections.abc import Iterator

from memlint.analysis.cached import find_tagged
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.subjects.history import TODAY, Claim, Event, Overtaken, commit_event, find_overtaken, name_commit
from memlint.analysis.subjects.passages import (
    SUPPOSED,
    Passage,
    cues_around,
    day_of,
    is_account,
    list_block,
    list_clause_near,
    list_tokens_near,
    live_topics,
    parse_subject,
    terms_of,
)
from memlint.analysis.topics import Topic
from memlint.language.sentence import Sentence
from memlint.model import Commit, Pin, Statement

VERSION = re.compile(
    r"(?=[\d^~vV])(?:(?<![\w.,/#$-])|(?<=\w@))[\^~]?(?P<v>[vV]?)(?P<number>\d{1,9}(?:\.\d{1,9})*)(?:\.x)?"
    r"(?![\w%+/]|[.,-]\d| ?(?:→|->))",
    re.ASCII,
)
# Up to three words, and what may join them to a version.
WORDS_BEFORE = re.compile(
    r"(?<![\w./-])((?:[A-Za-z][\w.]* ){0,2}[@.]?[A-Za-z][\w./-]*)[`*]*(?::?[`*]* +[`*]*|@|==)$", re.ASCII
)
LETTERS = re.compile("[a-z]+")
LONGEST_WORDS = 80  # characters
# Near a version, these say that it is not the one in use.
NOT_IN_USE = SUPPOSED | {"history", "future", "floor", "replacing", "gone", "pending", "before"}
# These say so only in its own clause, and not in "pinned at 1.5, because 2.0 broke the loader".
NOT_IN_ITS_CLAUSE = frozenset(("past", "negation"))
# How the package of a product may be named.
PACKAGE_NAMES = ("{}", "{}css", "@{}/core", "{}/framework", "{}-starter-parent")
NEAR, CLAUSE = 4, 6  # tokens on either side of a number
LONGEST_PLAIN_FACT = 15  # tokens
MOST_MAJORS_AHEAD = 2  # a number far beyond the manifest counts something: "Jest 140 passed"
SMALLEST_COUNTER = 10  # several things in one project have a v2
COUNTING_CUES = ("latest", "upcoming")
COUNTS = "#"  # the tag of a statement with one of those
OWN = ""  # the name under which a manifest gives the project's own version

Version = tuple[int, ...]


def parse_version(version: str) -> Version:
    return tuple(int(part) for part in version.split("."))


def list_spellings(words: str) -> Iterator[tuple[str, str]]:
    """The last words, with each package that they may name: Next.js is `next`, and Tailwind `tailwindcss`."""
    parts = words.split()
    for first in range(len(parts)):
        written = " ".join(parts[first:])
        name = written.lower().replace(" ", "-")
        for short in (name, name.replace("-", ""), name.removesuffix(".js").lstrip(".")):
            yield from ((written, form.format(short)) for form in PACKAGE_NAMES)


def find_package(context: CheckContext, statement: Statement, match: re.Match[str]) -> tuple[str, str] | None:
    """The package that a number is the version of, as written and as the manifests have it."""
    text, pins = statement.text, context.store.facts.pins
    end = match.start()
    while before := WORDS_BEFORE.search(text, max(0, end - LONGEST_WORDS), end):
        for written, package in list_spellings(before[1]):
            # "Six requests 5 seconds apart" names no package.
            is_marked = not before[0].islower() or not before[0].endswith(" ") or "`" in before[0]
            if package in pins and (is_marked or match[0] != match["number"] or "." in match[0]):
                return written, package
        # The words of "is pinned to" may stand between the two.
        [last_word] = list_tokens_near(context.parse(statement), before.end(1) - 1, 0)
        following = [token for token in context.parse(statement).tokens if token.start >= match.end()][:1]
        is_quantity = match[0].isdigit() and any(token.text.isalpha() and not token.cues for token in following)
        if "version-link" not in last_word.cues or last_word.start >= end or is_quantity:
            return None
        end = last_word.start
    return None


def has_moved_past(pin: Pin, version: str) -> bool:
    pairs = list(zip(parse_version(pin.version), parse_version(version), strict=False))
    pinned, claimed = zip(*pairs, strict=True)
    # What is installed may be later than what a range starts from, though not by a major version.
    return pinned > claimed or (0 < claimed[0] - pinned[0] <= MOST_MAJORS_AHEAD and not pin.is_floor)


def pin_event(subject: str, pin: Pin) -> Event:
    source = f"{pin.manifest}, since {name_commit(pin.since)}," if pin.since else pin.manifest
    return Event(subject, pin.version, TODAY, source, confidence="high" if pin.since else "medium")


def is_in_use(sentence: Sentence, offset: int) -> bool:
    """Whether the version at this place is given as the one that the project has."""
    near = [token for token in list_tokens_near(sentence, offset, CLAUSE) if "pinned" not in token.cues]
    if any(token.cues & NOT_IN_USE or token.quoted for token in near):
        return False
    clause = list_clause_near(sentence, offset, CLAUSE)
    return not any(token.cues & NOT_IN_ITS_CLAUSE for token in clause if token in near)


def find_old_package(context: CheckContext, passage: Passage, match: re.Match[str]) -> Iterator[Overtaken]:
    written, package = find_package(context, passage.statement, match) or ("", None)
    if package is None:
        return
    version, pins = match["number"], context.store.facts.pins[package]
    sentence = context.parse(passage.statement)
    if not all(has_moved_past(pin, version) for pin in pins) or not is_in_use(sentence, match.start()):
        return
    pin = max(pins, key=lambda pin: parse_version(pin.version))
    major = parse_version(pin.version)[0]
    is_minor = major == parse_version(version)[0]
    knows = not is_minor and any(f"{written} {major}" in one.text for one in passage.topic.statements)
    if knows:
        return
    # A note that tells what was seen in some minor version is not wrong for the next one.
    lists_stack = len(VERSION.findall(passage.statement.text)) > 2
    is_past = sentence.tense() == "past" and not sentence.find("pinned")
    is_story = is_past or len(sentence.tokens) > LONGEST_PLAIN_FACT
    confidence = "high"
    if is_minor or major < parse_version(version)[0]:
        confidence = "low" if is_story and not lists_stack else "medium"
    claim = Claim(f"package {package}", version, passage, f"{written} {match[0]}", day_of(context, passage), confidence)
    yield from find_overtaken([claim], [pin_event(claim.subject, pin)])


def read_releases(context: CheckContext) -> dict[Version, Commit]:
    """The versions that commit subjects name, as in "Release v1.4", each with the first commit to do so."""
    found = {}
    for commit in (commit for commit in context.store.facts.commits if commit.changes_code):
        for match in (match for match in VERSION.finditer(commit.subject) if match["v"]):
            version = parse_version(match["number"])
            is_counter = len(version) == 1 and version[0] >= SMALLEST_COUNTER
            if is_counter or (len(version) > 1 and parse_subject(context, commit).find("release")):
                found[version] = commit
    return found


def read_release_events(context: CheckContext, claim: Claim, is_named_release: bool) -> Iterator[Event]:
    """A series is known for the one meant if it has had the version that is claimed."""
    claimed = parse_version(claim.state)
    for pin in context.store.facts.pins.get(OWN, ()) if is_named_release else ():
        if claim.state in pin.earlier and parse_version(pin.version) > claimed:
            yield pin_event(claim.subject, pin)
    releases = context.shared(read_releases)
    # Beside the name of a tool, a bare "v1.2" is as likely that tool's.
    may_be_of_a_tool = len(claimed) > 1 and any("`" in one.text for one in list_block(claim.passage))
    confidence = "low" if may_be_of_a_tool and not is_named_release else "medium"
    for version, commit in sorted(releases.items(), reverse=True) if claimed in releases else ():
        if len(version) == len(claimed) and version > claimed and commit.day >= releases[claimed].day:
            event = commit_event(claim.subject, "v" + ".".join(map(str, version)), commit)
            yield event._replace(confidence=confidence, variant="release", is_final=True)


def read_series_events(context: CheckContext, claim: Claim, terms: set[str], is_next: bool) -> Iterator[Event]:
    language = context.languages[claim.passage.statement.language]
    named = [one for one in context.store.facts.series if terms & set(language.token_terms[one.folder.split("/")[-1]])]
    reached = int(claim.state) - 1 if is_next else int(claim.state)
    if named and all(series.highest > reached for series in named):
        yield Event(claim.subject, "later", TODAY, named[0].path, confidence="medium", variant="series")


def find_old_counter(context: CheckContext, passage: Passage, match: re.Match[str]) -> Iterator[Overtaken]:
    tokens = list_tokens_near(context.parse(passage.statement), match.start(), NEAR)
    near = {cue for token in tokens if not token.quoted for cue in token.cues}
    if not near.intersection(COUNTING_CUES) or near & {"past", "floor"} or "if" in passage.statement.cues:
        return
    if "finished" in passage.statement.cues:
        return
    number = match["number"]
    claim = Claim("counter", number, passage, match[0], day_of(context, passage))
    if "latest" in near and (match["v"] or "." in number):
        for overtaken in find_overtaken([claim], read_release_events(context, claim, "release" in near)):
            if not any(overtaken.event.state in one.text for one in passage.topic.statements):
                yield overtaken
    elif match[0].isdigit():
        # In "the last 3 migrations" the number counts them.
        following = next((token for token in tokens if token.start >= match.end()), None)
        terms = terms_of(
            [
                one
                for one in list_tokens_near(context.parse(passage.statement), match.start(), 2 * NEAR)
                if one != following
            ]
        )
        yield from find_overtaken([claim], read_series_events(context, claim, terms, "upcoming" in near))


def list_words(text: str) -> set[str]:
    return set(LETTERS.findall(text.lower()))


def list_version_tags(context: TextContext, topic: Topic, statement: Statement) -> set[str]:
    """Of a statement with a number that may be a version: its words, any of which may name a package."""
    if statement.kind in ("code", "name") or not VERSION.search(statement.text):
        return set()
    may_count = not statement.cues.isdisjoint(COUNTING_CUES)
    return list_words(statement.text) | ({COUNTS} if may_count else set())


def find(context: CheckContext) -> Iterator[Overtaken]:
    packages = " ".join(context.store.facts.pins)
    package_words = list_words(f"{packages} {packages.replace('css', ' ')}")
    topics = context.shared(live_topics) if context.store.facts.commits else ()
    for topic, statement in find_tagged(context, topics, list_version_tags, {COUNTS, *package_words}):
        passage = Passage(topic, statement)
        if cues_around(passage) & {"history", "other-project", "example"} or is_account(context, passage):
            continue
        tags = list_version_tags(context, topic, statement)
        for match in VERSION.finditer(statement.text):
            if not package_words.isdisjoint(tags):
                yield from find_old_package(context, passage, match)
            if COUNTS in tags:
                yield from find_old_counter(context, passage, match)
