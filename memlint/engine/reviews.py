"""A finding that the user has looked at and kept stays quiet until its text changes."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from memlint.engine.former import find_former
from memlint.engine.linter import Linter
from memlint.engine.traces import Trace
from memlint.model import Finding, Location
from memlint.storage.reviews import Kept, read_reviews
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document

QUIET_DAYS = 90  # for a stale finding whose rule has no `days` of its own
# What a reformatter may change, or a fix add, without making a text new. Stored digests depend on both.
FORMATTING = re.compile(r"[\W_]+")
ADDED_DATE = re.compile(r"\([^()\d]{0,20}\d{4}-\d\d-\d\d\)")


def keys_of(finding: Finding) -> list[str]:
    """A review follows its finding to any file of the store."""
    home = finding.store if finding.path.is_relative_to(finding.store) else finding.path
    return [f"{fingerprint} {home}" for fingerprint in finding.fingerprints]


def digest(sides: Sequence[Location], docs: Mapping[Path, Document]) -> str:
    """The digest is of the words that were verified: a note with one fact whole, and of any other file the passage."""
    texts = (doc.text if (doc := docs.get(side.path)) and doc.holds_one_fact else side.text for side in sides[:2])
    words = FORMATTING.sub("", ADDED_DATE.sub("", "".join(texts)))
    return sha256(words.encode(errors="replace")).hexdigest()[:20]


def describe_kept(linter: Linter, stores: Sequence[ParsedStore], findings: Sequence[Finding]) -> dict[str, Kept]:
    docs = {doc.path: doc for store in stores for doc in store.memory}
    return {key: Kept(linter.env.today, digest(one.sides, docs)) for one in findings for key in keys_of(one)}


def is_unchanged(finding: Finding, kept: Kept, stores: Sequence[ParsedStore], docs: Mapping[Path, Document]) -> bool:
    """Release 0.2 may have quoted other places, and so made another digest. Then the age of the text decides."""
    if kept.digest in (digest(finding.sides, docs), digest([finding.location], docs)):
        return True
    ages, doc = next((store.ages, doc) for store in stores for doc in store.documents if doc.path == finding.path)
    own = doc.sentences_in(finding.location.start, finding.location.end)
    age = ages.of_newest(doc.sentences if doc.holds_one_fact else own)
    return bool(age and (age.day < kept.day if doc.holds_one_fact else age.day <= kept.day))


def drop_reviewed(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Finding]:
    reviews = read_reviews(linter.env) if linter.settings.reviews else {}
    docs = {doc.path: doc for store in stores for doc in store.memory}
    held = [
        (finding, reviews[key])
        for finding in found
        for key in keys_of(finding)
        if key in reviews and reviews[key].digest == digest(finding.sides, docs)
    ]
    # The key of release 0.2 has the finding's file, where today's has the store.
    former = {Trace(key.partition(" ")[2], "", key.partition(" ")[0]): kept for key, kept in reviews.items()}
    for trace, finding in find_former(former, found, linter.rulebook.rules, stores):
        if is_unchanged(finding, former[trace], stores, docs):
            held.append((finding, former[trace]))

    def has_lapsed(finding: Finding, kept: Kept) -> bool:
        days = linter.rulebook.rules[finding.rule].options.get("days") or QUIET_DAYS
        return finding.category == "stale" and (linter.env.today - kept.day).days >= days

    quiet = {id(finding) for finding, kept in held if not has_lapsed(finding, kept)}
    return [finding for finding in found if id(finding) not in quiet]
