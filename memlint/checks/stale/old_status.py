"""Finds unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from memlint.analysis.ages import describe_age, find_last_touch, is_vouched_for, list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, quote_words
from memlint.analysis.pairs.points import is_short_note
from memlint.checks.protocol import Count, RuleOptions
from memlint.checks.stale import OLD_STATUS, weigh
from memlint.model import Age, Span, Violation
from memlint.tree.nodes import SUMMARIES, Block, Document, Sentence
from memlint.tree.state import BOX, find_open_cues, heads_its_phrase, is_label

OPENING = 4  # So many sentences say what a note or a section is about.
LONGEST_OPENING, LONGEST_TERSE = 30, 6  # terms
FEWEST_ITEMS = 3
MOST_PLACES = 20
MOST_APART = 5  # So many statuses of a store get a finding each, and the others share one.
# The variants come in the order of their evidence. An aside is a hint, and one with no variant only bears out another.
VARIANTS = ("subject", "label", "snapshot", "aside", "")


class StatusOptions(RuleOptions, frozen=True):
    days: Count


class Status(NamedTuple):
    sentence: Sentence
    words: Span
    variant: str


def is_closed_below(sentence: Sentence) -> bool:
    """A title is closed by its items. A note grows at its end, so an update further down has the last word."""
    items = [block.sentences[0] for block in sentence.block.children if block.sentences]
    if sentence.block.is_title and items and all(item.state == "done" for item in items):
        return True
    below = [later for later in sentence.topic.all_sentences if later.start > sentence.start and not later.part]
    updates = [later for later in below if later.has("update")]
    return bool(updates) and not any(later.state == "open" for later in below if later.start >= updates[-1].start)


def is_subject(context: CheckContext, sentence: Sentence) -> bool:
    """Plain words for unfinished work stand in the summary of a note, or at its opening."""
    is_summary = context.is_pointer(sentence) or sentence.kind in SUMMARIES
    is_opening = sentence in sentence.topic.all_sentences[:OPENING] and len(sentence.terms) <= LONGEST_OPENING
    is_prose = not sentence.part and (sentence.kind in ("text", "quote") or sentence.doc.role == "index")
    is_plain = any(cue.name == "open" for cue in find_open_cues(sentence))
    return is_plain and sentence.kind != "heading" and (is_summary or (is_opening and is_prose))


def is_labelled(sentence: Sentence) -> bool:
    """The words for the status are a box, a label, or nearly all of their sentence."""
    cues = list(find_open_cues(sentence))
    is_terse = len(sentence.terms) <= LONGEST_TERSE and any(cue.name == "open" for cue in cues)
    is_title = any(is_label(sentence, cue) and heads_its_phrase(sentence.reading, cue) for cue in cues)
    return sentence.text.startswith(BOX) or is_terse or (is_title and sentence.kind not in SUMMARIES)


def list_open_work(context: CheckContext, doc: Document) -> list[Sentence]:
    """What was learned, and what the note itself settles further down, is no open work."""
    sentences = (one for one in doc.sentences if one.may_be_open and one.open_words and context.is_live(one))
    lessons_aside = (one for one in sentences if not any(title.has("lesson") for title in (one, *one.titles)))
    return [sentence for sentence in lessons_aside if not is_closed_below(sentence)]


def is_wish(sentence: Sentence) -> bool:
    """A wish, or work that was put off on purpose, stays true for years."""
    return any(one.has("parked", "someday") for one in (sentence, *sentence.titles))


def heads_list(sentence: Sentence) -> bool:
    return sentence.block.is_title and len(sentence.block.children) >= FEWEST_ITEMS


def classify_open_work(context: CheckContext, sentence: Sentence, is_borne_out: bool) -> str:
    """A word for a status deep in a text is mostly about its subject, and in a rule it names a state.

    One status that nothing else bears out is as often a remark that nobody minds.
    """
    note = context.note_of(sentence)
    variant = "subject" if is_subject(context, sentence) else "label" if is_labelled(sentence) else ""
    if not variant or (variant == "label" and note.is_lasting):
        return ""
    is_whole_note = not note.is_lasting and note is sentence.doc and (sentence.kind in SUMMARIES or is_short_note(note))
    return variant if (is_borne_out or (is_whole_note and variant == "subject")) and not is_wish(sentence) else "aside"


def find_snapshot(sentence: Sentence) -> Span | None:
    """A snapshot is a title such as "Current state", over what passes for today's figures."""
    block = sentence.block
    if not sentence.has("snapshot") or not block.children or not block.is_title or sentence.has("closed"):
        return None
    cue = sentence.reading.find("snapshot")[0]
    is_opening = cue.first <= 1 and sentence.is_prominent and not sentence.doc.is_lasting
    is_near_top = sentence.doc.role == "index" or (is_opening and sentence in sentence.doc.sentences[: 2 * OPENING])
    return (cue.start, cue.end) if is_near_top else None


def find_age(context: CheckContext, sentence: Sentence) -> Age | None:
    """A snapshot that gives its own day is that old, even if it was committed later."""
    age = find_last_touch(context, sentence)
    days = list_dates(sentence, age.day) if age and age.evidence != "last_verified" and find_snapshot(sentence) else []
    return Age(days[0].day, "note") if age and len(days) == 1 and days[0].exact and days[0].day < age.day else age


def find_statuses(context: CheckContext) -> Iterator[Status]:
    open_work = {doc: list_open_work(context, doc) for doc in context.store.memory}
    for doc, sentences in open_work.items():
        signs = [sentence for sentence in sentences if not is_wish(sentence)]
        for sentence in sentences:
            note = context.note_of(sentence)
            is_borne_out = len(signs if note is doc else open_work[note]) > (note is doc) or heads_list(sentence)
            yield Status(sentence, sentence.open_words or (0, 0), classify_open_work(context, sentence, is_borne_out))
        for sentence in (one for one in doc.sentences if "snapshot" in one.cues and not one.open_words):
            if (words := find_snapshot(sentence)) and context.is_live(sentence):
                is_borne_out = bool(signs or list_dates(sentence, context.today))
                yield Status(sentence, words, "snapshot" if is_borne_out else "aside")


def group_statuses(context: CheckContext) -> Iterable[list[Status]]:
    """One sitting brings a note up to date, or a section of the index. The clearest status of each comes first."""
    groups: dict[Block, list[Status]] = {}
    for status in find_statuses(context):
        note = context.note_of(status.sentence)
        groups.setdefault(note.root if note.role == "note" else status.sentence.topic, []).append(status)
    for statuses in groups.values():
        statuses.sort(key=lambda one: (VARIANTS.index(one.variant), -weigh(context, one.sentence, 0)))
    return groups.values()


def find_old_statuses(context: CheckContext, days: int) -> Iterator[Violation]:
    for statuses in group_statuses(context):
        if not statuses[0].variant or is_vouched_for(context.note_of(statuses[0].sentence), context.today):
            continue
        ages = {status: find_age(context, status.sentence) for status in statuses[:MOST_PLACES]}
        old = [(status, age) for status, age in ages.items() if age and (context.today - age.day).days >= days]
        if not old or not old[0][0].variant:
            continue
        (sentence, words, variant), age = old[0]
        yield Violation(
            locate(sentence),
            {"words": quote_words(sentence, *words), **describe_age(age, context.today)},
            tuple(locate(other.sentence, "also here") for other, _ in old[1:]),
            variant=variant,
            cause=context.cause_of(sentence),
            weight=weigh(context, sentence, OLD_STATUS),
            severity="info" if variant == "aside" else "",
        )


def check(context: CheckContext, options: StatusOptions) -> Iterator[Violation]:
    """Nobody reads dozens of these one by one, and one sitting brings them up to date."""
    found = sorted(find_old_statuses(context, options.days), key=lambda one: VARIANTS.index(one.variant))
    for _, group in groupby(found, key=lambda one: one.severity):
        alike = list(group)
        yield from alike[:MOST_APART]
        yield from (violation._replace(group="the other statuses") for violation in alike[MOST_APART:])
