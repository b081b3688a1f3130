"""Findings that the user has looked at and kept."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from memlint.analysis.topics import holds_one_fact
from memlint.engine.linter import Linter
from memlint.model import Document, Finding, ParsedStore
from memlint.repo.line_history import ADDED_DATE, words_of
from memlint.storage.reviews import Kept, read_reviews, record_review

QUIET_DAYS = 90  # for a stale finding whose rule has no `days` of its own


def documents(stores: Sequence[ParsedStore]) -> dict[Path, Document]:
    return {doc.source.path: doc for store in stores for doc in store.memory}


def key_of(finding: Finding) -> str:
    return f"{finding.fingerprint} {finding.location.path}"


def digest(finding: Finding, docs: Mapping[Path, Document]) -> str:
    """Of the words that were verified: a note with one fact whole, and of any other file the passage."""
    sides = (finding.location, *finding.related[:1])
    texts = (doc.text if (doc := docs.get(side.path)) and holds_one_fact(doc) else side.text for side in sides)
    return sha256(words_of(ADDED_DATE.sub("", "".join(texts))).encode(errors="replace")).hexdigest()[:20]


def keep(linter: Linter, stores: Sequence[ParsedStore], finding: Finding) -> None:
    record_review(linter.env, key_of(finding), Kept(linter.env.today, digest(finding, documents(stores))))


def not_kept(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Finding]:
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
