"""Decides whether a sentence calls some work open or done. No other module reads the cues for that."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING, Literal

from memlint.language.cues import COUNT
from memlint.language.reading import Cue, Reading, Token
from memlint.model import Span

if TYPE_CHECKING:
    from memlint.tree.nodes import Block, Sentence

State = Literal["open", "done", ""]

OPEN = ("open", "open-title")
NO_OBJECTS = ("present", "pull-request")  # Before one of these, a word such as "Import" or "Pull" is no command.
BOX, TICKED_BOX = "[ ]", "[x]"
PHRASE_ENDS = frozenset((",", ";", ":", "(", ")", "|", "—", "–", "-", "--", "/"))
# A sentence with one of these tells what to do in such a state, or how a program works.
GENERAL = ("if", "absolute", "example", "habit", "state-list")
# Shortly before a word such as "done", these take it back.
DOUBTS = frozenset(("negation", "partial", "future", "must", "condition", "open"))
REACH_OF_DOUBT = 4  # tokens
LONGEST_LABEL = 5  # tokens before a colon
MOST_OTHER_WORDS = 1  # So many may follow the status word of a title, as in "Pending decisions".
LONGEST_SUBJECT = 3  # So many may stand before it, as in "Billing export rollout pending".
MOST_CUES = 8  # No more are looked at in a sentence, or at the end of a note, which bounds the work on each.
DAY = re.compile(r"\b(?:20|14)\d\d[-/.]\d\d?[-/.]\d")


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
    is_object = cue.first > 0 and "preposition" in reading.tokens[cue.first - 1].cues  # as in "Agree on next steps"
    return before <= LONGEST_SUBJECT and not is_object and not count_content_words(after)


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
    """The cues leave out "once it is merged", "not fixed", "half done" and "will be released"."""
    if "closed" not in sentence.cues or "if" in sentence.cues:
        return
    reading = sentence.reading
    for cue in reading.find("closed")[:MOST_CUES]:
        if not any(DOUBTS & token.cues for token in reading.tokens[max(0, cue.first - REACH_OF_DOUBT) : cue.after]):
            yield cue


def is_ticked_off(sentence: Sentence, cue: Cue) -> bool:
    """The line may go on to a bare verdict, as in "TODO: add the icons (done)"."""
    tokens = sentence.reading.tokens
    verdicts = (done.first for done in sentence.reading.find("closed")[:MOST_CUES] if done.first >= cue.after)
    return any(tokens[at - 1].word in PHRASE_ENDS or not tokens[at].text.isalnum() for at in verdicts)


def speaks_in_general(sentence: Sentence) -> bool:
    """The sentence tells what to do in some state, or stands in a text about the states that a thing can have."""
    titles = (one for one in (*sentence.doc.sentences[:2], *sentence.titles[:1]) if one.block.is_title)
    return sentence.has(*GENERAL) or any(title.has("state-list") for title in titles)


def is_commanded(reading: Reading, cue: Cue) -> bool:
    """The cue is part of what a command acts on, as in "Hide the tasks in progress" and not in "Export in progress"."""
    opening = reading.tokens[: cue.first]
    is_command = len(opening) > 1 and "command" in opening[0].cues and opening[1].cues.isdisjoint(NO_OBJECTS)
    return is_command and all(token.word == "," or token.word not in PHRASE_ENDS for token in opening)


def is_name(sentence: Sentence, cue: Cue) -> bool:
    """The words name a column or a tab, as "In Progress" often does, or a field of the code, as in `onHoldSince`."""
    words = sentence.text[cue.start : cue.end]
    is_capitalised = cue.first > 0 and words.istitle() and sentence.kind != "heading"
    return " " in words and (is_capitalised or f"`{words.replace(' ', '').lower()}" in sentence.text.lower())


def find_open_cues(sentence: Sentence) -> Iterator[Cue]:
    if not sentence.has(*OPEN) or sentence.kind == "row" or speaks_in_general(sentence):
        return
    reading = sentence.reading
    for cue in reading.find(*OPEN)[:MOST_CUES]:
        is_plain = cue.name == "open" or (is_label(sentence, cue) and heads_its_phrase(reading, cue))
        is_meant = is_plain and not is_name(sentence, cue) and not is_commanded(reading, cue)
        if is_meant and is_asserted(reading, cue) and not is_ticked_off(sentence, cue):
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


def list_last_words(topic: Block) -> list[Sentence]:
    """A note grows at its end, so only what stands below its last open work can close it. The latest comes first."""
    claims = (sentence for sentence in reversed(topic.all_sentences) if not sentence.part)
    ending = takewhile(lambda sentence: sentence.state != "open", claims)
    return list(islice((one for one in ending if one.state == "done" or one.has("update")), MOST_CUES))


def find_closing(sentence: Sentence, topic: Block) -> Sentence | None:
    """Open work is closed by a later update or status, by "done" with its own subject, or by a dated last word."""
    opening = sentence.reading.before(sentence.open_words[0] if sentence.open_words else 0)
    # An index line opens with the title of its note.
    words = take_phrase(opening) if sentence.doc is not topic.doc else opening
    subject = {term for token in words for term in token.terms}
    for later in topic.last_words:
        is_below = later.doc is not sentence.doc or later.start > sentence.start
        is_dated_ending = later is topic.all_sentences[-1] and DAY.search(later.text)
        is_verdict = later.has("update") or (later.has("status") and not later.has("partial"))
        if is_below and (is_verdict or is_dated_ending or (subject and subject <= {*later.terms})):
            return later
    return None
