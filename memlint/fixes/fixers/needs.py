"""Sorts an index into what must stay loaded and what can move out, the least needed first."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from memlint.analysis.links import Entry
from memlint.analysis.topics import TITLES, is_lasting, note_type
from memlint.fixes.context import FixContext
from memlint.fixes.edits import LIST_MARK
from memlint.fixes.sentences import NUMBERED
from memlint.language.sentence import Cue, Sentence, Token
from memlint.model import Document, Statement

# "loose-facts" share their section with a rule. They move only as the last resort.
NEEDS = ("finished", "facts", "reference", "project", "other", "loose-facts")
# For each need, the file that its entries go to. The pack has the title under "more-" and the need.
LISTS = {
    "finished": "finished-work",
    "facts": "more-facts",
    "reference": "more-references",
    "project": "more-project-notes",
    "other": "other-notes",
}
RULE = ("must", "taste", "banned")
OVER_RULES = frozenset(("about-user", "rules-title", "banning-lead", "warning", "absolute", "must"))
UNFINISHED = ("open", "open-title", "future", "negation", "if")
SMALL_SECTION = 40  # units; a section up to this size moves whole


class Move(NamedTuple):
    """Units of the index that move together."""

    need: str
    units: tuple[int, ...]
    section: int  # the unit that is their heading, or -1
    day: date = date.min  # on which their note last changed


def titles_of(note: Document | None) -> list[Statement]:
    return [statement for statement in note.parsed.statements[:2] if statement.kind in TITLES] if note else []


def token_after(sentence: Sentence, cue: Cue) -> Token | None:
    return sentence.tokens[cue.after] if cue.after < len(sentence.tokens) else None


def opens_clause(sentence: Sentence, cue: Cue) -> bool:
    """Whether no word of content stands right before it."""
    return not cue.first or not sentence.tokens[cue.first - 1].terms


class Needs:
    def __init__(self, context: FixContext, index: Document, moves_unloaded_rules: bool = False) -> None:
        """With `moves_unloaded_rules`, a rule among facts may move if it lies past the cut, where nobody gets it."""
        self.moves_unloaded_rules = moves_unloaded_rules
        self.context, self.index, self.frames = context, index, context.frames(index)
        self.entries: dict[int, list[Entry]] = {}
        for entry in context.links_in(index):
            if entry.is_pointer:
                self.entries.setdefault(self.frames.position_of(entry.link.start), []).append(entry)

    def section_of(self, position: int) -> int:
        units = self.frames.units
        return max((frame for frame in units[position].frames if units[frame].is_heading), default=-1)

    def titles_over(self, position: int) -> list[Statement]:
        """Its headings, lead-ins and labels."""
        frames = (*self.frames.units[position].frames, *self.frames.labels_over(position))
        return [title for frame in frames for title in self.frames.statements_in(frame)]

    def lead_entry(self, position: int) -> Entry | None:
        entries = self.entries.get(position)
        return entries[0] if entries and entries[0].leads_line else None

    def is_personal(self, note: Document) -> bool:
        """Whether its type makes it a correction, a rule or something that the user said of themselves."""
        return bool(self.context.parse(note, note_type(note)).find("about-user", "rules-title"))

    def lays_down(self, statement: Statement, is_title: bool) -> bool:
        """Whether it states a rule. A title often opens with a word such as "build", and is no order for that."""
        sentence = self.context.sentence(statement)
        tokens = sentence.tokens
        for cue in sentence.find("absolute", "warning"):
            following = token_after(sentence, cue)
            if (following and "command" in following.cues) or opens_clause(sentence, cue):
                return True
        is_label = len(tokens) > 1 and tokens[1].text == ":"
        return not statement.cues.isdisjoint(RULE) or (sentence.directs() and not is_title and not is_label)

    def is_rule(self, position: int) -> bool:
        notes = [entry.note for entry in self.entries.get(position, ()) if entry.note]
        if any(map(self.is_personal, notes)) or any(title.cues & OVER_RULES for title in self.titles_over(position)):
            return True
        if self.moves_unloaded_rules and not self.context.is_loaded(self.index, self.frames.starts[position]):
            return False
        said = [statement for statement in self.frames.statements_in(position) if statement.kind != "code"]
        entry = self.lead_entry(position)
        titles = [*said[:1], *titles_of(entry.note)] if entry else []
        return any(self.lays_down(statement, statement in titles) for statement in (*said, *titles))

    def says_finished(self, statement: Statement) -> bool:
        """ "Export shipped" and "DONE" do; "a fixed port" and "release history" do not."""
        sentence = self.context.sentence(statement)
        for cue in sentence.find("closed"):
            following = token_after(sentence, cue)
            ends_clause = not following or not following.terms or following.text[0].isdigit()
            if ends_clause or statement.text[cue.start : cue.end].isupper():
                return True
        return False

    def is_superseded(self, position: int) -> bool:
        """ "Superseded by x" and "this is obsolete" say so; "skip superseded notes" does not."""
        entry = self.lead_entry(position)
        said = [*self.titles_over(position), *self.frames.statements_in(position)[:1], *titles_of(entry and entry.note)]
        sentences = (self.context.sentence(statement) for statement in said if "superseded" in statement.cues)
        return any(opens_clause(sentence, cue) for sentence in sentences for cue in sentence.find("superseded"))

    def is_finished(self, position: int) -> bool:
        entry, said = self.lead_entry(position), list(self.frames.statements_in(position))
        if note := entry and entry.note:
            is_work = note_type(note) == "project" or not (note.parsed.field("type") or is_lasting(note))
            if not is_work or any("open" in statement.cues for statement in note.parsed.statements):
                return False
            said += titles_of(note)
        titles = self.titles_over(position)
        if any(not statement.cues.isdisjoint(UNFINISHED) for statement in (*titles, *said)):
            return False
        # One line of a section may tell of a finished step while the section is about something that goes on.
        return any(map(self.says_finished, titles + said if entry or self.section_of(position) <= 0 else titles))

    def must_stay(self, position: int) -> bool:
        """A comment costs nothing, and a sub-index stands for many notes."""
        unit, load = self.frames.units[position], self.context.source.load
        is_comment = load is not None and any(start == unit.start for start, _ in load.comments)
        notes = [entry.note.source.path for entry in self.entries.get(position, ()) if entry.note]
        is_index = any(path in self.context.indexes or path.stem.startswith(tuple(LISTS.values())) for path in notes)
        return is_comment or is_index or self.is_protected(position)

    def is_protected(self, position: int) -> bool:
        unit = self.frames.units[position]
        return self.context.is_protected(self.index, unit.start, unit.start + len(unit.text))

    def need_of(self, position: int) -> str | None:
        """None for what stays."""
        if self.must_stay(position):
            return None
        if self.is_superseded(position):
            return "finished"
        if self.is_rule(position):
            return None
        if self.is_finished(position):
            return "finished"
        if not (entry := self.lead_entry(position)):
            return "facts"
        kind = note_type(entry.note) if entry.note else ""
        return kind if kind in ("reference", "project") else "other"

    def is_bullet(self, position: int) -> bool:
        text = self.frames.units[position].text
        return bool(LIST_MARK.match(text)) and not NUMBERED.match(text)

    def is_part_of_procedure(self, position: int) -> bool:
        is_code = any(s.kind == "code" for s in self.frames.statements_in(position)) and not self.is_bullet(position)
        return is_code or bool(NUMBERED.match(self.frames.units[position].text))

    def moves_of_section(self, section: int, inline: Sequence[int]) -> list[Move]:
        """Steps, code and lists with lead-ins lose their sense when they are parted; plain bullets do not."""
        needs = {position: self.need_of(position) for position in inline}
        movable = [position for position in inline if needs[position]]
        bullets = tuple(filter(self.is_bullet, movable))
        finished = all(needs[position] == "finished" for position in inline)
        if len(inline) > SMALL_SECTION or section < 0 or self.frames.units[section].level == 1:
            return [Move(needs[position] or "", (position,), section) for position in reversed(bullets)]
        # A finding may rest on all of its section.
        if any(map(self.is_protected, (*self.frames.units[inline[0]].frames, *inline))):
            return []
        if len(movable) == len(inline):
            return [Move("finished" if finished else "facts", tuple(inline), section)]
        has_lead_ins = any(self.frames.units[position].frames[-1] != section for position in inline)
        if has_lead_ins or any(self.is_part_of_procedure(position) for position in inline):
            return []
        return [Move("loose-facts", bullets, section)] if len(bullets) > 1 else []  # their link takes a line too

    def moves(self) -> list[Move]:
        """Of notes the oldest first, and of facts the last."""
        content = [position for position, unit in enumerate(self.frames.units) if not unit.level]
        inline = [position for position in content if not self.lead_entry(position)]
        sections = [(section, list(group)) for section, group in groupby(inline, self.section_of)]
        moves = [move for section, group in reversed(sections) for move in self.moves_of_section(section, group)]
        for position in content:
            if (entry := self.lead_entry(position)) and (need := self.need_of(position)):
                day = entry.note.changed.day if entry.note and entry.note.changed else date.min
                moves.append(Move(need, (position,), self.section_of(position), day))
        return sorted(moves, key=lambda move: (NEEDS.index(move.need), move.day))
