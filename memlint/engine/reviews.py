"""Findings that the user has looked at and kept."""

import re
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from memlint.engine.linter import Linter
from memlint.model import Finding
from memlint.storage.reviews import Kept, read_reviews
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document

QUIET_DAYS = 90  # for a stale finding whose rule has no `days` of its own
# What a reformatter may change, or a fix add, without making a text new. Stored digests depend on both.
FORMATTING = re.compile(r"[\W_]+")
ADDED_DATE = re.compile(r"\([^()\d]{0,20}\d{4}-\d\d-\d\d\)")


def documents(stores: Sequence[ParsedStore]) -> dict[Path, Document]:
    return {doc.path: doc for store in stores for doc in store.memory}


def key_of(finding: Finding) -> str:
    return f"{finding.fingerprint} {finding.location.path}"


def digest(finding: Finding, docs: Mapping[Path, Document]) -> str:
    """Of the words that were verified: a note with one fact whole, and of any other file the passage."""
    sides = (finding.location, *finding.related[:1])
    texts = (doc.text if (doc := docs.get(side.path)) and doc.holds_one_fact else side.text for side in sides)
    words = FORMATTING.sub("", ADDED_DATE.sub("", "".join(texts)))
    return sha256(words.encode(errors="replace")).hexdigest()[:20]


def describe_kept(linter: Linter, stores: Sequence[ParsedStore], findings: Sequence[Finding]) -> dict[str, Kept]:
    docs = documents(stores)
    return {key_of(one): Kept(linter.env.today, digest(one, docs)) for one in findings}


def drop_reviewed(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Finding]:
    reviews = read_reviews(linter.env) if linter.settings.reviews else {}
    docs = documents(stores) if reviews else {}

    def is_quiet(finding: Finding) -> bool:
        kept = reviews.get(key_of(finding))
        if not kept or kept.digest != digest(finding, docs):
            return False
        rule = linter.rulebook.rules.get(finding.rule)
        days = (rule.options.get("days") if rule else None) or QUIET_DAYS
        return finding.category != "stale" or (linter.env.today - kept.day).days < days

    return [finding for finding in found if not is_quiet(finding)]
