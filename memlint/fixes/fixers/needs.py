"""Tells how much the agent needs each entry of an index."""

import re
from typing import Literal

from memlint.analysis.links import Entry
from memlint.analysis.topics import TITLES, is_lasting, note_type
from memlint.fixes.context import FixContext
from memlint.fixes.index_lines import hook_of
from memlint.language.sentence import Cue, Sentence
from memlint.model import Document

# The least needed comes first. "spent" is finished work or a record of what happened, and "binding" may be a rule.
Need = Literal["spent", "live", "binding", "rule"]

PERSONAL_TYPES = ("feedback", "user")  # agents write these in English, whatever the language of the note
FOR_RULES = ("about-user", "rules-title", "warning")
OVER_RULES = (*FOR_RULES, "banning-lead", "absolute", "must")
BINDING = ("warning", "absolute", "must", "taste", "banned", "decision")
UNFINISHED = ("open", "open-title", "future")
DAY = re.compile(r"\d{4}-\d\d-\d\d")
CLAUSE_ENDS = frozenset((*",;:()|—–→", "-", "--"))


def opens_clause(sentence: Sentence, cue: Cue) -> bool:
    return not cue.first or sentence.tokens[cue.first - 1].text in CLAUSE_ENDS


def ends_clause(sentence: Sentence, cue: Cue) -> bool:
    """A date or a number may still follow, as in "merged on 2026-03-02"."""
    following = [token.text for token in sentence.tokens[cue.after :] if token.terms or token.text in CLAUSE_ENDS]
    return not following or following[0] in CLAUSE_ENDS or following[0][0].isdigit()


def is_in_first_clause(sentence: Sentence, cue: Cue) -> bool:
    return CLAUSE_ENDS.isdisjoint(token.text for token in sentence.tokens[: cue.first])


def states_rule(sentence: Sentence) -> bool:
    """ "Never on Fridays" and "Rule: ask first" do; "the user table" and "a port that is never used" do not."""
    is_labelled = any(opens_clause(sentence, cue) and ends_clause(sentence, cue) for cue in sentence.find(*FOR_RULES))
    openings = ("order-opening", "absolute") if sentence.directs() else ("order-opening",)
    return is_labelled or any(opens_clause(sentence, cue) for cue in sentence.find(*openings))


def says_superseded(sentence: Sentence) -> bool:
    """ "Superseded by x" and "this is obsolete" say so; "skip superseded notes" does not."""
    return any(not cue.first or not sentence.tokens[cue.first - 1].terms for cue in sentence.find("superseded"))


def names_record(title: Sentence) -> bool:
    """ "Work log" and "Session 2026-03-02" do; "Ports (checked in session 7)" does not."""
    is_dated = any(DAY.match(token.text) for token in title.tokens)
    cues = title.find("record", "archive", *(["dated-record"] if is_dated else []))
    return any(cue.first == 0 and ends_clause(title, cue) for cue in cues)


def calls_finished(title: Sentence) -> bool:
    """ "Export shipped" and "Export (done)" do; "A fixed port" and "Baselines (phase 2 done)" do not."""
    cues = (cue for cue in title.find("closed") if ends_clause(title, cue))
    return any(is_in_first_clause(title, cue) or opens_clause(title, cue) for cue in cues)


def tells_of_the_past(line: Sentence) -> bool:
    """Only the opening of a line counts, since a fact that holds may tell further on how it came about."""
    is_diary = bool(line.tokens and DAY.match(line.tokens[0].text)) and line.tense() == "past"
    cues = (cue for cue in line.find("closed") if cue.first or line.tokens[0].text.isupper())
    return is_diary or any(is_in_first_clause(line, cue) and ends_clause(line, cue) for cue in cues)


def may_be_spent(note: Document) -> bool:
    is_work = note_type(note) == "project" or not (note.parsed.field("type") or is_lasting(note))
    return is_work and not any("open" in statement.cues for statement in note.parsed.statements)


def need_of(context: FixContext, index: Document, position: int, entry: Entry | None) -> Need:
    """Of a unit of the index, which may be the entry of a note. In doubt it is live."""
    frames, note = context.frames(index), entry and entry.note
    over = (*frames.units[position].frames, *frames.labels_over(position))
    headings = [context.sentence(title) for frame in over for title in frames.statements_in(frame)]
    said = [context.sentence(statement) for statement in frames.statements_in(position) if statement.kind != "code"]
    titles = [context.sentence(one) for one in note.parsed.statements[:2] if one.kind in TITLES] if note else []
    titles += [context.parse(index, hook_of(entry))] if entry else []
    everything = (*headings, *said, *titles)

    if any(map(says_superseded, (*headings, *said[:1], *titles))):
        return "spent"
    is_personal = note and (note_type(note) in PERSONAL_TYPES or context.parse(note, note_type(note)).find(*FOR_RULES))
    if is_personal or any(one.find(*OVER_RULES) for one in headings) or any(map(states_rule, (*said[:1], *titles))):
        return "rule"
    if any(one.find(*BINDING) for one in everything) or any(map(states_rule, said)):
        return "binding"
    if any(one.find(*UNFINISHED) for one in everything) or (note and not may_be_spent(note)):
        return "live"
    if any(map(names_record, (*headings, *titles))):
        return "spent"
    is_finished = any(map(calls_finished, (*headings, *titles))) or any(map(tells_of_the_past, said[:1]))
    return "spent" if is_finished and not any(one.find("negation", "if") for one in everything) else "live"
