"""Decides whether a sentence calls some work open or done. No other module reads the cues for that."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Literal

from memlint.language.cues import COUNT
from memlint.language.reading import Cue, Reading, Token
from memlint.model import Span

if TYPE_CHECKING:
    from memlint.tree.nodes import Sentence

State = Literal["open", "done", ""]

BOX, TICKED_BOX = "[ ]", "[x]"
PHRASE_ENDS = frozenset((",", ";", ":", "(", ")", "|", "—", "–", "-", "--", "/"))
# A sentence with one of these tells what to do in such a state, or how a program works.
GENERAL = ("if", "absolute", "example", "habit", "state-list")
# Shortly before a word such as "done", these take it back.
DOUBTS = frozenset(("negation", "partial", "future", "must", "condition", "open"))
REACH_OF_DOUBT = 4  # tokens
LONGEST_LABEL = 5  # tokens before a colon
MOST_OTHER_WORDS = 1  # after the status word of a title, as in "Pending decisions"
LONGEST_SUBJECT = 3  # words before it, as in "Billing export rollout pending"


def take_phrase(tokens: Sequence[Token]) -> list[Token]:
    return list(takewhile(lambda token: token.word not in PHRASE_ENDS, tokens))


def count_content_words(tokens: Sequence[Token]) -> int:
    return sum(bool(token.terms) for token in take_phrase(tokens))


def is_label(sentence: Sentence, cue: Cue) -> bool:
    """A cue is a label if it stands in a title, or in the few words before a colon."""
    colons = (token for token in sentence.reading.tokens[cue.after - 1 : LONGEST_LABEL + 1] if token.word == ":")
    return sentence.block.is_title or any(not sentence.text[colon.end :][:1].isalnum() for colon in colons)


def heads_its_phrase(reading: Reading, cue: Cue) -> bool:
    """The titles "Rollout pending" and "Pending decisions" give a state, and "Hide the pending badge" does not."""
    before = count_content_words(reading.tokens[: cue.first][::-1])
    after = take_phrase(reading.tokens[cue.after :])
    if not before and "participle" not in reading.tokens[cue.after - 1].cues:
        return count_content_words(after) <= MOST_OTHER_WORDS and all(token.word != COUNT for token in after)
    return before <= LONGEST_SUBJECT and not count_content_words(after)


def is_asserted(reading: Reading, cue: Cue) -> bool:
    """Neither "nothing remains open" nor "the release was on hold" says that something is open now."""
    phrase = take_phrase(reading.tokens[: cue.first][::-1])
    if any(token.cues & {"negation", "relative"} for token in phrase):
        return False
    if any("then" in token.cues for token in reading.tokens[max(0, cue.first - 1) : cue.after + 2]):
        return False  # It is one in a row of states.
    verbs = [verb for verb in reading.find("past", "present") if verb.first <= cue.first]
    return not verbs or verbs[-1].name == "present"


def find_done_cues(sentence: Sentence) -> Iterator[Cue]:
    """These leave out "once it is merged", "not fixed", "half done" and "will be released"."""
    if "closed" not in sentence.cues or "if" in sentence.cues:
        return
    reading = sentence.reading
    for cue in reading.find("closed"):
        if not any(DOUBTS & token.cues for token in reading.tokens[max(0, cue.first - REACH_OF_DOUBT) : cue.after]):
            yield cue


def is_ticked_off(sentence: Sentence, cue: Cue) -> bool:
    """The line may go on to a bare verdict, as in "TODO: add the icons (done)"."""
    tokens = sentence.reading.tokens
    verdicts = (done for done in sentence.reading.find("closed") if done.first >= cue.after)
    return any(
        not take_phrase(tokens[: done.first][::-1]) or not tokens[done.first].text.isalnum() for done in verdicts
    )


def find_open_cues(sentence: Sentence) -> Iterator[Cue]:
    if not sentence.has("open", "open-title") or sentence.kind == "row":
        return
    reading = sentence.reading
    opening = reading.tokens[0].cues
    is_about_states = any(
        one.has("state-list") for one in (*sentence.doc.sentences[:2], *sentence.titles[:1]) if one.block.is_title
    )
    if (
        is_about_states
        or sentence.has(*GENERAL)
        or ("command" in opening and opening.isdisjoint(("open", "open-title")))
    ):
        return
    for cue in reading.find("open", "open-title"):
        words = sentence.text[cue.start : cue.end]
        if cue.first and " " in words and words.istitle() and sentence.kind != "heading":
            continue  # It is the name of a column or a tab, as "In Progress" often is.
        is_plain = cue.name == "open" or (is_label(sentence, cue) and heads_its_phrase(reading, cue))
        if is_plain and is_asserted(reading, cue) and not is_ticked_off(sentence, cue):
            yield cue


def find_open_words(sentence: Sentence) -> Span | None:
    if sentence.text.startswith(BOX) and sentence.kind == "item":
        is_form = any("checklist" in title.cues for title in sentence.titles)
        return None if is_form else (0, len(BOX))
    return next(((cue.start, cue.end) for cue in find_open_cues(sentence)), None)


def find_state(sentence: Sentence) -> State:
    """A sentence that calls one thing done and another open is open, since that part can go out of date."""
    if sentence.text[: len(TICKED_BOX)].lower() == TICKED_BOX:
        return "done"
    if sentence.open_words:
        return "open"
    return "done" if any(find_done_cues(sentence)) else ""
