"""Tells how much the agent needs each entry of an index."""

from collections.abc import Sequence
from typing import Literal

from memlint.fixes.blocks import list_title_sentences
from memlint.fixes.context import FixContext
from memlint.tree.nodes import Document, Sentence
from memlint.tree.stance import gives_order, list_own_titles
from memlint.tree.state import PHRASE_ENDS, find_done_cues, take_phrase

# The least needed comes first. "spent" is finished work or a record of what happened, and "binding" may be a rule.
Need = Literal["spent", "live", "binding", "rule"]

PERSONAL_TYPES = ("feedback", "user")  # Agents write these in English, whatever the language of the note.
FOR_RULES = ("about-user", "rules-title", "warning")
OVER_RULES = (*FOR_RULES, "banning-lead", "absolute", "must")
BINDING = ("warning", "absolute", "taste", "banned", "decision")


def is_marked_as_rule(sentence: Sentence) -> bool:
    """The marks in "Rule: ask first" and "Kiln — never on Fridays" count, and that in "the user table" does not."""
    if not sentence.has("order-opening", "absolute", *FOR_RULES):
        return False
    words = [",", *(token.word for token in sentence.reading.tokens), ","]
    cues = sentence.reading.find("order-opening", "absolute", *FOR_RULES)
    opening = (cue for cue in cues if words[cue.first] in PHRASE_ENDS)
    return any(cue.name not in FOR_RULES or words[cue.after + 1] in PHRASE_ENDS for cue in opening)


def is_finished(sentence: Sentence) -> bool:
    """The word must close its phrase, as in "Export shipped" or "merged on 2026-03-02". "Fixed the port" may hold."""
    if sentence.state != "done" or sentence.has("present"):
        return False
    # A remark in brackets is about a part of what the sentence says.
    text = sentence.text
    cues = (cue for cue in find_done_cues(sentence) if text.rfind("(", 0, cue.start) <= text.rfind(")", 0, cue.start))
    rests = (take_phrase(sentence.reading.tokens[cue.after :]) for cue in cues)
    return any(all(token.text[0].isdigit() for token in rest if token.terms) for rest in rests)


def is_spent(said: Sequence[Sentence], titles: Sequence[Sentence], note: Document | None) -> bool:
    """An account of some work may tell how things are today, so there the entry must be a story or call it finished."""
    if note and (note.is_lasting or any(sentence.state == "open" for sentence in note.sentences)):
        return False
    if any(sentence.block.setting == "record" for sentence in (*said, *titles)):
        return True
    if any(sentence.has("negation", "if") for sentence in (*said, *titles)):
        return False
    is_diary = all(one.block.setting == "account" and one.reading.tells_story() for one in said)
    return bool(said) and (is_diary or all(map(is_finished, said)) or any(map(is_finished, titles)))


def need_of(context: FixContext, said: Sequence[Sentence], note: Document | None) -> Need:
    """The sentences are those of one entry, which may list a note. In doubt it is live."""
    headings = list_title_sentences(said[0].block) if said else []
    said = [sentence for sentence in said if sentence.kind != "code"]
    titles = list(list_own_titles(note)) if note else []
    everything = (*headings, *said, *titles)

    if any(map(is_marked_as_rule, (*said[:1], *titles))):
        return "rule"
    # An order is kept even where it stands in a record, and so has the stance of one.
    orders = any(map(gives_order, said))
    if not orders and any(one.has("superseded") and one.stance == "record" for one in everything):
        return "spent"
    is_personal = note and (note.type in PERSONAL_TYPES or context.read(note, note.type).find(*FOR_RULES))
    if is_personal or any(heading.has(*OVER_RULES) for heading in headings):
        return "rule"
    if orders or any(one.has(*BINDING) or one.stance == "order" for one in everything):
        return "binding"
    if any(one.state == "open" or one.has("future") for one in everything):
        return "live"
    return "spent" if is_spent(said, titles, note) else "live"
