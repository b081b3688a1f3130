"""A fingerprint names a fault. It is the same on any machine, on any day, and wherever in a store the line moves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from memlint.engine.options import JUDGED
from memlint.engine.traces import make_sketch
from memlint.model import ABOUT_A_PASSAGE, DANGERS, TWO_SIDED, Finding, Location, Rule
from memlint.storage.state import digest
from memlint.stores.documents import ParsedStore
from memlint.tree.keys import list_words, make_key
from memlint.tree.nodes import Document

LENGTH = 20
# These kinds of check find fault with a whole file, whichever of its lines they quote.
OF_AN_INDEX = ("index-limit", "index-swallowed")
OF_A_FILE = (*OF_AN_INDEX, "unlisted-note", "sync-conflict", "unreadable", "debris", "gutted-note", "expired-note")


def family_of(rule: Rule) -> str:
    """Several rules may report one fault of a passage, and which of them leads may change with a word or a day."""
    return rule.category if rule.category in ABOUT_A_PASSAGE else rule.id


def describe_fault(rule: Rule, finding: Finding, docs: Mapping[Path, Document]) -> tuple[list[str], list[list[str]]]:
    """The result is what identifies the fault, and the words at each place that has it."""
    doc, facts = docs[finding.path], finding.facts
    places = [finding.location, *(side for side in finding.related if side.label == "also here")]
    # All that is finished in an index is one fault, whichever entry comes first.
    if rule.kind in OF_A_FILE or (rule.kind, rule.category) == (JUDGED, "advice"):
        return [doc.source.name], [doc.text.splitlines()]
    # A link or a name that leads nowhere is the same fault in any sentence.
    if name := facts.get("target") or facts.get("name") or (rule.kind == "gone-reference" and finding.text):
        return [name], [[place.text] for place in places]
    # Secrets are found without a parse. In an unsafe order, even the address behind a link counts.
    if rule.category in DANGERS:
        return finding.text.split(), [list_words(finding.location.before + finding.text + finding.location.after)]

    def list_terms(*sides: Location) -> list[str]:
        own = (side for side in sides if side.path in docs)  # A judge may see a fault in several stores.
        sentences = (one for side in own for one in docs[side.path].sentences_in(side.start, side.end))
        return [term for sentence in sentences for term in sentence.terms]

    # Which side of a pair comes first may change with a word, so the words of both stand together.
    other = finding.related[:1] if rule.category in TWO_SIDED else ()
    words = [list_terms(place, *other) for place in places]
    if "own" in facts and "other" in facts:  # Two values are in conflict, whatever is said around them.
        return sorted(make_key(facts[side]) for side in ("own", "other")), words
    sentences = doc.sentences_in(finding.location.start, finding.location.end)
    return [sentence.key for sentence in sentences] or [make_key(finding.text)], words


def fingerprinted(found: Iterable[tuple[Rule, Finding]], store: ParsedStore) -> Iterator[Finding]:
    docs, source = {doc.path: doc for doc in store.documents}, store.source
    own = {doc.path for doc in store.memory}
    seen: Counter[tuple[str, ...]] = Counter()
    marked = []
    for rule, finding in sorted(found, key=lambda pair: pair[1].location.start):
        # Many stores share an instruction file, so its faults belong to none of them.
        home, root = (source.path, source.repository) if finding.path in own else (finding.path, None)
        root = root or source.project
        scope = (home.relative_to(root) if root and home.is_relative_to(root) else home).as_posix()
        subject, words = describe_fault(rule, finding, docs)
        fingerprint, file = digest((rule.id, scope, *subject))[:LENGTH], docs[finding.path].source.name
        seen.update([(fingerprint,), (fingerprint, file)])
        pinned = digest((fingerprint, file, str(seen[fingerprint, file])))[:LENGTH]
        sketch = make_sketch(f"{family_of(rule)} {scope}", words)
        marked.append(finding._replace(fingerprint=fingerprint, pinned=pinned, sketch=sketch))
    return (one._replace(fingerprint=one.pinned) if seen[(one.fingerprint,)] > 1 else one for one in marked)
