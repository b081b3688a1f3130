"""Finds the short lessons of the memory: what each lays down, and the reasons that it gives."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memlint.analysis.context import CheckContext
from memlint.analysis.pairs.points import is_short_note
from memlint.tree.nodes import Sentence

LONGEST_ITEM = 4  # sentences


class Lesson(NamedTuple):
    """A lesson is a short note, or a short item of a file that holds many facts."""

    sentences: Sequence[Sentence]

    @property
    def claims(self) -> list[Sentence]:
        return [one for one in self.sentences if not one.part and one.kind in ("description", "text", "item", "quote")]

    @property
    def reasons(self) -> list[Sentence]:
        """Without a Why, a sentence that tells what happened, or says "because", is the reason."""
        labelled = [one for one in self.sentences if one.part == "why"]
        return labelled or [one for one in self.claims if one.has("past", "because")]

    def has(self, *cues: str) -> bool:
        return any(one.has(*cues) for one in self.sentences if one.kind != "name")


def list_lessons(context: CheckContext) -> Iterator[Lesson]:
    for doc in context.store.memory:
        if is_short_note(doc):
            yield Lesson(doc.sentences)
        elif not doc.holds_one_fact:
            item: list[Sentence] = []
            for block in (block for block in doc.tree.blocks if block.sentences):
                # A labelled part belongs to the item before it.
                if not block.sentences[0].part:
                    yield Lesson(item)
                    item = []
                item += block.sentences
            yield Lesson(item)


def find_lessons(context: CheckContext, *cues: str) -> Iterator[Lesson]:
    """These lessons are short and live, set themselves no bounds, and have a cue of one of the classes."""
    for lesson in list_lessons(context):
        if not lesson.has(*cues):
            continue
        first = lesson.sentences[0]
        is_short = first.doc.holds_one_fact or len(lesson.sentences) <= LONGEST_ITEM
        is_bounded = first.doc.field("expires") or any(claim.has("narrowed") for claim in lesson.claims)
        # An index line has no room for the reason that its note may give.
        if is_short and not is_bounded and not context.is_pointer(first) and first.block.setting in ("live", "account"):
            yield lesson
