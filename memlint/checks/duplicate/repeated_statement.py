"""A paragraph or list item that says nothing beyond another one, word for word or nearly so."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.pairs.copies import Copies
from memlint.analysis.pairs.frames import Frames, Title, are_siblings
from memlint.analysis.retrieval import Passage
from memlint.checks.protocol import Percent, RuleOptions
from memlint.model import Violation

HTML_HEADING = re.compile(r"<(?:h[1-6]|summary)\b", re.IGNORECASE)
WEIGHT = 3  # above any probability, so that a plain copy leads where `duplicate-note` finds it too
MOST_OTHER_STATEMENTS = 6  # titles and reasons, in a note that one block sums up
FEWEST_TERMS_ALONE = 6  # a shorter description means little without its heading


class Options(RuleOptions, frozen=True):
    similarity: Percent


def frames_of(context: CheckContext, *passages: Passage) -> list[list[Title]]:
    return [context.shared(Frames).frame_of(passage.doc, passage.statements[0]) for passage in passages]


def have_same_titles(context: CheckContext, passage: Passage, twin: Passage) -> bool:
    """The names of their notes aside."""
    own, other = ([title for title in frame if not title.is_name] for frame in frames_of(context, passage, twin))
    first, last = sorted((passage.start, twin.start))
    is_parted = passage.doc is twin.doc and HTML_HEADING.search(passage.doc.text, first, last)
    return own == other and not is_parted


def is_dated(frame: list[Title]) -> bool:
    return any(title.day and not title.is_name for title in frame)


def is_whole_note(passage: Passage) -> bool:
    statements = passage.topic.statements
    first = next(statement for statement in statements if statement.kind in ("text", "item"))
    is_short = len(statements) <= len(passage.statements) + MOST_OTHER_STATEMENTS
    others = (s for s in statements if s.kind in ("text", "item") and not s.part and s.block != first.block)
    return passage.topic.kind == "note" and first is passage.statements[0] and is_short and not any(others)


def rate_lone_copy(context: CheckContext, passage: Passage, twin: Passage) -> str | None:
    """For a block outside any larger copy: "" if it is worth an edit, "info" if not, None if it is no fault."""
    if passage.topic.is_history or twin.topic.is_history:
        return None
    first, same_file = passage.statements[0], passage.doc is twin.doc
    same_titles = have_same_titles(context, passage, twin)
    if same_file and same_titles:
        return ""
    if same_file and all(is_dated(frame) for frame in frames_of(context, passage, twin)):
        return None  # each entry of a log has its own fields, however alike their values
    if not same_titles and (first.lead >= 0 or twin.statements[0].lead >= 0):
        return None
    is_order = context.parse(first).directs()
    if not is_order and are_siblings(*frames_of(context, passage, twin)):
        return None
    if not same_file and passage.topic.kind == "note":
        # A line that two notes share is only background, unless it is all that one of them says.
        return "" if is_whole_note(passage) else None
    if is_order:
        return ""
    return "info" if sum(len(statement.terms) for statement in passage.statements) >= FEWEST_TERMS_ALONE else None


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    if context.store.source.fixable == "none":
        return  # the agent writes such a store anew, and repeats itself by design
    copies = context.shared(Copies)
    for passage, twin, wording in copies.found:
        group = copies.group_of(passage, twin)
        severity = "" if group else rate_lone_copy(context, passage, twin)
        if wording < options.similarity or severity is None:
            continue
        same_file = passage.doc is twin.doc
        facts = {"where": "this file" if same_file else twin.doc.source.name}
        is_within_note = same_file and passage.topic.kind == "note"
        yield Violation(
            locate_span(passage.doc, passage.start, passage.end),
            facts,
            (locate_span(twin.doc, twin.start, twin.end, "says the same"),),
            variant="copy" if group else "",
            cause="" if is_within_note else passage.topic.cause_of(passage.statements[0]),
            weight=0 if severity else WEIGHT,
            group=group or f"{twin.doc.source.path}:{twin.start}",  # many copies of one block have one root too
            severity=severity,
        )
