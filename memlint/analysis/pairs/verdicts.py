"""Weighs the features of each pair. By its words a conflict looks like a repeat, so it is tested first."""

from array import array
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.conflicts import find_conflicts
from memlint.analysis.pairs.frames import Frames, are_about_different_things, are_siblings
from memlint.analysis.pairs.pairing import Pair, find_pairs
from memlint.analysis.pairs.repeats import closest_statements, repeat_features, tells_of_change
from memlint.analysis.pairs.sides import Side
from memlint.analysis.retrieval import terms_in
from memlint.analysis.scoring import probability
from memlint.model import Document, Statement
from memlint.storage.memo import digest

# To save time only; `--deep` looks below them.
LEAST_SIMILARITY, LEAST_SHARED_POINTS = 0.2, 0.75
DOUBTFUL = 0.2  # anything less likely is forgotten
VETO = 0.55  # a point that is this likely to conflict with a passage is never said to repeat it
MIRRORED = 0.55  # between sentences this alike, even a doubtful conflict is a veto
SAME_WORDING = 0.9
FEWEST_TERMS_IN_ONE_FILE = 5
FEWEST_PAIRS_A_CORE = 500
LACKING_CUES = ("unsupported", "absent-after")


class Verdict(NamedTuple):
    kind: str  # "repeat", or the kind of conflict
    model: str
    pair: Pair
    own: Statement
    other: Statement
    facts: Mapping[str, str]
    features: Mapping[str, float]
    probability: float


def may_repeat(pair: Pair) -> bool:
    """An index is there to sum up the notes."""
    one, two, similarity = pair
    if "pointer" in (one.topic.kind, two.topic.kind) or {one.doc.source.role, two.doc.source.role} == {"index", "note"}:
        return False
    if one.context.deep:
        return True
    if similarity < LEAST_SIMILARITY:
        return False
    return one.idf.share(one.head_terms, two.terms) + one.idf.share(two.head_terms, one.terms) >= LEAST_SHARED_POINTS


def points_at(side: Side, statement: Statement, note: Document) -> bool:
    """Whether it is the note's line in some list of notes."""
    links = (link for link in side.doc.parsed.links if link.kind == "link" and link.start <= statement.end)
    on_line = (link for link in links if "\n" not in side.doc.text[link.start : statement.start])
    return not side.is_instruction and any(side.context.listing.resolve(side.doc, link) is note for link in on_line)


def takes_for_granted(side: Side, statement: Statement, other: Statement) -> bool:
    """Whether it relies on what the other statement calls missing or unsupported."""
    return (
        not other.cues.isdisjoint(LACKING_CUES)
        and statement.cues.isdisjoint(LACKING_CUES)
        and not side.may_deny(statement)
    )


def is_another_fact(pair: Pair, first: Statement, second: Statement, wording: float) -> bool:
    one, two, _ = pair
    if first.language != second.language or are_about_different_things(one.context, one.doc, first, two.doc, second):
        return True
    if tells_of_change(one, first) != tells_of_change(two, second) and wording < SAME_WORDING:
        return True  # the one replaces the other
    if takes_for_granted(one, first, second) or takes_for_granted(two, second, first):
        return True
    if one.doc is two.doc and (wording < SAME_WORDING or len(first.terms) < FEWEST_TERMS_IN_ONE_FILE):
        return True  # one file returns to its subject again and again
    frames = one.context.shared(Frames)
    is_form = first.text == second.text and not one.claim(first).directs and not two.is_instruction
    return is_form and are_siblings(frames.frame_of(one.doc, first), frames.frame_of(two.doc, second))


def weigh_conflicts(pair: Pair) -> Iterator[Verdict]:
    one, two, similarity = pair
    if two.doc.source.is_skill:
        return  # a skill binds only the task that it is for
    for kind, model, first, second, facts, features in find_conflicts(one, two):
        features |= {
            "in-memory": not two.is_instruction,
            "similarity": similarity,
            "exception": one.makes_exception,
            "bulk": max(one.bulk, two.bulk),
            "own-note": one.topic.cause == two.topic.cause,
        }
        weights = one.context.weights[model]
        yield Verdict(kind, model, pair, first, second, facts, features, probability(features, weights))


def weigh_repeat(pair: Pair) -> Iterator[Verdict]:
    if not may_repeat(pair):
        return
    one, two, _ = pair
    first, second = closest_statements(one, two)
    features = repeat_features(pair, first, second)
    is_entry = points_at(one, first, two.doc) or points_at(two, second, one.doc)
    if not is_entry and not is_another_fact(pair, first, second, features["wording"]):
        likelihood = probability(features, one.context.weights["repeat"])
        yield Verdict("repeat", "repeat", pair, first, second, {}, features, likelihood)


def vetoes_repeat(conflict: Verdict) -> bool:
    least = DOUBTFUL if conflict.features["mirror"] >= MIRRORED else VETO
    return conflict.probability >= least and conflict.pair.own.is_head(conflict.own)


def weigh_pair(pair: Pair) -> list[Verdict]:
    conflicts = list(weigh_conflicts(pair))
    repeats = () if any(map(vetoes_repeat, conflicts)) else weigh_repeat(pair)
    return [verdict for verdict in (*conflicts, *repeats) if verdict.probability >= DOUBTFUL]


def pack_verdicts(pair: Pair) -> list[tuple[Any, ...]]:
    """With the positions of their statements."""
    own, other = pair.own.passage.statements, pair.other.passage.statements
    return [(one.kind, one.model, own.index(one.own), other.index(one.other), *one[5:]) for one in weigh_pair(pair)]


def unpack_verdict(pair: Pair, row: tuple[Any, ...]) -> Verdict:
    kind, model, first, second, *rest = row
    return Verdict(kind, model, pair, pair.own.passage.statements[first], pair.other.passage.statements[second], *rest)


def verdicts(context: CheckContext) -> list[Verdict]:
    """A pair is not weighed again while its two passages, and the weights of their terms, are as they were."""
    file_keys: dict[str, str] = {}

    def file_key(doc: Document) -> str:
        if doc.key not in file_keys:
            linked = (context.listing.resolve(doc, link) for link in doc.parsed.links)
            file_keys[doc.key] = digest((doc.key, *(note.source.name if note else "" for note in linked)))
        return file_keys[doc.key]

    @cache
    def side_key(side: Side) -> str:
        statements = side.passage.statements
        # Statements with one lead-in and one heading have the same ones above those too.
        placed = {(one.lead, one.heading, one.kind): one for one in statements}.values()
        terms = sorted(side.terms | terms_in(lead for statement in placed for lead in side.leads(statement)))
        weights = array("d", map(side.idf.__getitem__, terms)).tobytes().decode("latin-1")
        shape = (statements[0].start, len(statements), side.topic.key, side.opens)
        return digest([f"{file_key(side.doc)} {shape} {weights}"])[:16]

    pairs = list(find_pairs(context))
    keys = [f"{side_key(one)} {side_key(two)} {one.topic.cause == two.topic.cause:d}" for one, two, _ in pairs]
    packed = context.memo.get_each("verdicts", keys, pairs, pack_verdicts, FEWEST_PAIRS_A_CORE)
    return [unpack_verdict(pair, row) for pair, rows in zip(pairs, packed, strict=True) for row in rows]
