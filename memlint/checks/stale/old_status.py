"""Finds unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections.abc import Iterator

from memlint.analysis.ages import describe_age, find_last_touch, is_vouched_for
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, quote_words
from memlint.checks.protocol import Count, RuleOptions
from memlint.checks.stale import OLD_STATUS, weigh
from memlint.model import Span, Violation
from memlint.tree.nodes import SUMMARIES, Sentence
from memlint.tree.state import BOX, find_open_cues, heads_its_phrase, is_label

OPENING = 4  # So many sentences say what a note or a section is about.
LONGEST_OPENING, LONGEST_TERSE = 20, 6  # terms


class StatusOptions(RuleOptions, frozen=True):
    days: Count


def is_closed_below(sentence: Sentence) -> bool:
    """A note grows at its end, so an update further down has the last word."""
    below = [later for later in sentence.topic.all_sentences if later.start > sentence.start and not later.part]
    if sentence.block.is_title and sentence.block.children:
        items = [block.sentences[0] for block in sentence.block.children if block.sentences]
        if all(item.state == "done" for item in items):
            return True
    updates = [later for later in below if later.has("update")]
    return bool(updates) and not any(later.state == "open" for later in below if later.start >= updates[-1].start)


def stands_alone(sentence: Sentence) -> bool:
    """The words for the status are a box, a label, or nearly all of their sentence."""
    cues = list(find_open_cues(sentence))
    is_terse = len(sentence.terms) <= LONGEST_TERSE and any(cue.name == "open" for cue in cues)
    is_labelled = any(is_label(sentence, cue) and heads_its_phrase(sentence.reading, cue) for cue in cues)
    return sentence.text.startswith(BOX) or is_terse or is_labelled


def stands_out(context: CheckContext, sentence: Sentence) -> bool:
    """A status must be what a note is about, or a label. A word for one deep in a text is mostly about its subject."""
    is_opening = sentence in sentence.topic.all_sentences[:OPENING] and not sentence.part
    is_summary = context.is_pointer(sentence) or sentence.kind in SUMMARIES
    if is_summary or (is_opening and sentence.kind != "heading" and len(sentence.terms) <= LONGEST_OPENING):
        cues = list(find_open_cues(sentence))
        # In a rule or a pointer, a word for a state mostly names one.
        is_plain = any(cue.name == "open" for cue in cues)
        return is_plain or (not context.note_of(sentence).is_lasting and (is_summary or stands_alone(sentence)))
    return not context.note_of(sentence).is_lasting and stands_alone(sentence)


def find_open_work(context: CheckContext, sentence: Sentence) -> Span | None:
    if not sentence.open_words or not stands_out(context, sentence):
        return None
    if any(one.has("parked", "someday", "lesson") for one in (sentence, *sentence.titles)):
        return None  # A wish, or work that was put off on purpose, stays true for years.
    return None if is_closed_below(sentence) else sentence.open_words


def find_snapshot(sentence: Sentence) -> Span | None:
    """A snapshot is a title such as "Current state", over what passes for today's figures."""
    block = sentence.block
    if not sentence.has("snapshot") or not block.children or not block.is_title or sentence.doc.is_lasting:
        return None
    cue = sentence.reading.find("snapshot")[0]
    is_whole_title = cue.first <= 1 or sentence.doc.role == "index"
    is_in_account = block.parent and block.parent.setting == "account"
    return (cue.start, cue.end) if is_whole_title and sentence.is_prominent and not is_in_account else None


def check(context: CheckContext, options: StatusOptions) -> Iterator[Violation]:
    for sentence in context.sentences:
        if not sentence.may_be_open and "snapshot" not in sentence.cues:
            continue
        words = find_open_work(context, sentence) or find_snapshot(sentence)
        if not words or not context.is_live(sentence) or is_vouched_for(context.note_of(sentence), context.today):
            continue
        age = find_last_touch(context, sentence)
        if age and (context.today - age.day).days >= options.days:
            yield Violation(
                locate(sentence),
                {"words": quote_words(sentence, *words), **describe_age(age, context.today)},
                variant="" if sentence.open_words else "snapshot",
                cause=str(context.note_of(sentence).path),
                weight=weigh(context, sentence, OLD_STATUS),
            )
