"""Finds unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from memlint.analysis.ages import describe_age, find_last_touch, is_vouched_for, list_dates
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, quote_words
from memlint.analysis.pairs.points import is_short_note
from memlint.checks.protocol import Count, RuleOptions
from memlint.checks.stale import OLD_STATUS, report, weigh
from memlint.model import Age, Span, Violation
from memlint.tree.nodes import SUMMARIES, Block, Document, Sentence
from memlint.tree.stance import is_dated, read_title
from memlint.tree.state import BOX, find_closing, find_open_cues, heads_its_phrase, is_label

OPENING = 4  # So many sentences say what a note or a section is about.
NEAR_TOP = 30  # Below so many sentences of a note, one status is a detail.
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


def is_settled(context: CheckContext, sentence: Sentence) -> bool:
    """What was learned is no open work. Nor is a title whose items are done, or what its note closes further down."""
    if any(title.has("lesson") for title in (sentence, *sentence.titles)):
        return True
    items = sentence.block.children if sentence.block.is_title else []
    if items and all(item.sentences[0].state == "done" for item in items if item.sentences):
        return True
    topic = context.note_of(sentence).root if context.is_pointer(sentence) else sentence.topic
    return bool(find_closing(sentence, topic))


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
    is_marked = sentence.text.startswith(BOX) or sentence.has("status")
    return is_marked or is_terse or (is_title and sentence.kind not in SUMMARIES)


def is_wish(sentence: Sentence) -> bool:
    """A wish, or work that was put off on purpose, stays true for years."""
    return any(one.has("parked", "someday") for one in (sentence, *sentence.titles))


def is_of_one_day(note: Document) -> bool:
    """A note with a date in its name does not pass for today's state."""
    return any(map(is_dated, read_title(note.path.stem, note)))


def classify_open_work(context: CheckContext, sentence: Sentence, has_company: bool) -> str:
    """A word for a status deep in a text is mostly about its subject, and in a rule it names a state.

    One status that nothing else bears out is as often a remark that nobody minds, and so only an aside.
    """
    note = context.note_of(sentence)
    variant = "subject" if is_subject(context, sentence) else "label" if is_labelled(sentence) else ""
    if not variant or (note.is_lasting and (variant == "label" or sentence.kind == "name")):
        return ""
    heads_list = sentence.block.is_title and len(sentence.block.children) >= FEWEST_ITEMS
    is_point = sentence.kind in SUMMARIES or (is_short_note(sentence.doc) and not sentence.part)
    is_about_work = not note.is_lasting and note.root.setting == "live"
    stands_out = heads_list or (is_about_work and (is_point or sentence.has("status")))
    is_read = sentence.doc.role == "index" or sentence in sentence.doc.sentences[:NEAR_TOP]
    is_borne_out = has_company or (stands_out and is_read)
    return variant if is_borne_out and not is_wish(sentence) and not is_of_one_day(note) else "aside"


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
    open_work = [sentence for sentence in context.open_work if not is_settled(context, sentence)]
    signs = Counter(sentence.doc for sentence in open_work if not is_wish(sentence))
    for sentence in open_work:
        others = signs[context.note_of(sentence)] - (not context.is_pointer(sentence))
        yield Status(sentence, sentence.open_words or (0, 0), classify_open_work(context, sentence, others > 0))
    for sentence in context.find_live("snapshot"):
        if not sentence.open_words and (words := find_snapshot(sentence)):
            is_dated_index = sentence.doc.role == "index" and list_dates(sentence, context.today)
            is_borne_out = is_dated_index or (signs[sentence.doc] and not is_of_one_day(sentence.doc))
            yield Status(sentence, words, "snapshot" if is_borne_out else "aside")


def find_old_statuses(context: CheckContext, days: int) -> Iterator[Violation]:
    """One sitting brings a note up to date, or a section of the index, so each is reported at its clearest status."""
    groups: dict[Block, list[Status]] = defaultdict(list)
    for status in find_statuses(context):
        note = context.note_of(status.sentence)
        groups[note.root if note.role == "note" else status.sentence.topic].append(status)
    for block, statuses in groups.items():
        statuses.sort(key=lambda one: (VARIANTS.index(one.variant), -weigh(context, one.sentence)))
        if not statuses[0].variant or is_vouched_for(block.doc, context.today):
            continue
        ages = {status: find_age(context, status.sentence) for status in statuses[:MOST_PLACES]}
        old = [(status, age) for status, age in ages.items() if age and (context.today - age.day).days >= days]
        if not old or not old[0][0].variant:
            continue
        (sentence, words, variant), age = old[0]
        facts = {"words": quote_words(sentence, *words), **describe_age(age, context.today)}
        related = tuple(locate(other.sentence, "also here") for other, _ in old[1:])
        severity = "info" if variant == "aside" else ""
        violation = report(context, sentence, OLD_STATUS, facts, related=related, variant=variant, severity=severity)
        yield violation._replace(group="statuses in the index" if block.doc.role == "index" else "")


def check(context: CheckContext, options: StatusOptions) -> Iterator[Violation]:
    """Nobody reads dozens of these one by one, so all but the clearest few of each severity are shown as one."""
    shown: Counter[str] = Counter()
    for violation in sorted(find_old_statuses(context, options.days), key=lambda one: VARIANTS.index(one.variant)):
        shown[violation.severity] += not violation.group
        is_apart = violation.group or shown[violation.severity] <= MOST_APART
        yield violation if is_apart else violation._replace(group="the other statuses")
