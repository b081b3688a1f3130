"""Tells how much the agent needs each entry of an index."""

import re
from collections.abc import Sequence
from typing import Literal

from memlint.fixes.blocks import list_titles
from memlint.fixes.context import FixContext
from memlint.tree.nodes import Document, Sentence
from memlint.tree.stance import gives_order, list_own_titles
from memlint.tree.state import PHRASE_ENDS, find_done_cues

# The least needed comes first. "spent" is finished work or a record of what happened, and "binding" may be a rule.
Need = Literal["spent", "live", "binding", "rule"]

PERSONAL_TYPES = ("feedback", "user")  # Agents write these in English, whatever the language of the note.
FOR_RULES = ("about-user", "rules-title", "warning")
OVER_RULES = (*FOR_RULES, "banning-lead", "absolute", "must")
BINDING = ("warning", "absolute", "taste", "banned", "decision")
DAY = re.compile(r"\W*\d{4}-\d\d-\d\d")
LONGEST_LOG_TITLE = 3  # terms


def is_marked_as_rule(sentence: Sentence) -> bool:
    """The marks in "Rule: ask first" and "Kiln — never on Fridays" count, and that in "the user table" does not."""
    if not sentence.has("order-opening", "absolute", *FOR_RULES):
        return False
    words = [",", *(token.word for token in sentence.reading.tokens), ","]
    cues = sentence.reading.find("order-opening", "absolute", *FOR_RULES)
    opening = (cue for cue in cues if words[cue.first] in PHRASE_ENDS)
    return any(cue.name not in FOR_RULES or words[cue.after + 1] in PHRASE_ENDS for cue in opening)


def is_finished(sentence: Sentence) -> bool:
    """The word must close the sentence, as in "Export shipped" or "merged on 2026-03-02". "Fixed the port" may hold."""
    # A remark in brackets is about a part of what the sentence says, and a tick may only mean "good".
    cues = (cue for cue in find_done_cues(sentence) if "(" not in sentence.text[: cue.start])
    rests = (sentence.reading.tokens[cue.after :] for cue in cues if sentence.text[cue.start].isalpha())
    closes = any(all(token.text[0].isdigit() for token in rest if token.terms) for rest in rests)
    return closes and sentence.kind != "row" and not sentence.has("present", "negation")


def is_diary(sentence: Sentence) -> bool:
    """A line of a diary opens with its day and tells what happened, or stands under "Work log" or "Completed tasks"."""
    titles = (title for title in sentence.titles[:1] if len(title.terms) <= LONGEST_LOG_TITLE)
    in_log = any(title.has("record", "superseded") or title.state == "done" for title in titles)
    return sentence.stance == "record" and (in_log or bool(DAY.match(sentence.text) and sentence.reading.tells_story()))


def need_of(context: FixContext, said: Sequence[Sentence], note: Document | None) -> Need:
    """The sentences are those of one entry, which may list a note. In doubt it is live."""
    headings = [one for first in said[:1] for title in list_titles(first.block) for one in title.sentences]
    said = [sentence for sentence in said if sentence.kind != "code"]
    titles = list(list_own_titles(note)) if note else []
    everything = (*headings, *said, *titles)

    if any(map(is_marked_as_rule, (*said[:1], *titles))):
        return "rule"
    is_personal = note and (note.type in PERSONAL_TYPES or context.read(note, note.type).find(*FOR_RULES))
    if is_personal or any(heading.has(*OVER_RULES) for heading in headings):
        return "rule"
    # An order is kept even where it stands in a record, and so has the stance of one.
    if any(map(gives_order, said)) or any(one.has(*BINDING) or one.stance == "order" for one in everything):
        return "binding"
    if not said or any(one.state == "open" or one.has("future", "if") for one in everything):
        return "live"
    if note and (note.is_lasting or any(sentence.state == "open" for sentence in note.sentences)):
        return "live"
    is_over = any(map(is_finished, titles)) and any(sentence.state == "done" for sentence in said)
    return "spent" if is_over or all(is_finished(sentence) or is_diary(sentence) for sentence in said) else "live"
