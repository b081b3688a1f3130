"""Brings an index back under its limits. Every word moves to a linked file, and none is dropped."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from memlint.agents.loading import reload_index
from memlint.analysis.links import Entry
from memlint.analysis.topics import note_type
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, Fix, closed, line_end_of
from memlint.fixes.new_entries import LONGEST_LINE, index_line
from memlint.fixes.units import LEAD_IN, Unit, joined, units_of, with_frames
from memlint.fixes.writer import writable
from memlint.language.parser import MOST_STATEMENTS
from memlint.model import Document, Finding, Statement
from memlint.text import clipped

COMFORT = 0.75  # of each limit
# The least needed first. What the user said about themselves, and their corrections, go last.
NEEDS = ("facts", "reference", "project", "other", "rules", "feedback", "user", "indexes", "stays")
INLINE = ("facts", "rules")
OWN_NOTE = 400  # characters from which a section's facts get a note to themselves
SMALL_SECTION = 40  # units; a section up to this size is never split
DEFINITION = re.compile(r"(?m)^\[[^\]\n]+\]: .*\n")


class Piece(NamedTuple):
    need: str
    section: int  # the unit that is its heading, or -1
    entry: Entry | None
    day: date


def need_of(
    context: FixContext, entries: Sequence[Entry], said: Sequence[Statement], titles: Sequence[Statement]
) -> str:
    if not any(entry.leads_line for entry in entries):
        personal = any("about-user" in s.cues for s in titles) or any(s.cues & {"taste", "standing"} for s in said)
        directs = sum(bool(s.cues & {"absolute", "must"}) for s in said) * 2 > len(said)
        return "user" if personal else "rules" if directs else "facts"
    kinds = ["feedback"] if any("about-user" in s.cues for s in titles) else []
    for note in (entry.note for entry in entries if entry.note):
        kind = "indexes" if note.source.path in context.indexes else note_type(note)
        kinds.append(kind if kind in NEEDS[1:-1] else "other")
    return max(kinds, key=NEEDS.index, default="other")


def pieces_of(context: FixContext, index: Document, units: Sequence[Unit]) -> dict[int, Piece]:
    starts = [unit.start for unit in units]
    entries: dict[int, list[Entry]] = {}
    said: dict[int, list[Statement]] = {}
    for entry in context.listing.entries:
        if entry.doc is index and entry.is_pointer:
            entries.setdefault(bisect_right(starts, entry.link.start) - 1, []).append(entry)
    for statement in index.parsed.statements:
        said.setdefault(bisect_right(starts, statement.start) - 1, []).append(statement)
    free = {start for start, _ in context.source.load.comments} if context.source.load else set()
    pieces = {}
    for number, unit in enumerate(units):
        if not unit.level:
            own = entries.get(number, [])
            titles = [s for frame in unit.frames if frame or units[0].level > 1 for s in said.get(frame, ())]
            need = "stays" if unit.start in free else need_of(context, own, said.get(number, ()), titles)
            lead = own[0] if own and own[0].leads_line else None
            changed = lead.note.changed if lead and lead.note else None
            section = max((frame for frame in unit.frames if units[frame].level < LEAD_IN), default=-1)
            pieces[number] = Piece(need, section, lead, changed.day if changed else date.min)
    return pieces


def shortened(context: FixContext, unit: Unit, piece: Piece) -> tuple[Unit, Edit] | None:
    """A long line with its hook cut short, and the edit that adds the whole hook to its note."""
    entry, line = piece.entry, unit.text.rstrip("\r\n")
    if not entry or not entry.note or "\n" in line or len(line) <= LONGEST_LINE + 40 or line.lstrip()[0] == "|":
        return None
    head = re.compile(r"[`*\s:—–-]*").match(line, entry.link.end - unit.start)
    note, cut = entry.note.source, head.end() if head else 0
    hook = line[cut:]
    # A cut could break a link, or leave half of a secret where it no longer looks like one.
    is_plain = not re.search(r"\]\(|\[\[|\.md\b|<", hook) and hook in entry.doc.text
    if not is_plain or not writable(context.source, note) or piece.need == "indexes" or note.text.count("```") % 2:
        return None
    short = clipped(hook, max(60, LONGEST_LINE - cut))
    short += "`" * (short.count("`") % 2) + "**" * (short.count("**") % 2)
    end, newline = len(closed(note.text)), line_end_of(note.text)
    added = "" if hook in note.text else newline + hook + newline
    return unit._replace(text=line[:cut] + short + unit.text[len(line) :]), Edit(note.path, end, end, added)


class Cure:
    def __init__(self, context: FixContext, index: Document) -> None:
        self.context, self.index, self.text = context, index, closed(index.source.text)
        load = context.source.load
        body = load.swallowed[1] if load and load.swallowed else 0
        lines = {self.text.rfind("\n", 0, e.link.start) + 1 for e in context.listing.entries if e.doc is index}
        self.whole = units_of(self.text, body, lines)
        self.pieces = pieces_of(context, index, self.whole)
        self.units = list(self.whole)  # as they are to stand in the index
        self.hooks: dict[int, Edit] = {}

    def title(self, number: int) -> str:
        """From the masked text, like every word that goes into a new line or name."""
        start = self.whole[number].start
        return self.index.text[start : start + 200].partition("\n")[0].strip("#*_ \r") if number >= 0 else ""

    def homes(self, moved: Sequence[int]) -> dict[tuple[str, int], list[int]]:
        """The moved units by the file that they go to: one for a section's facts, or one for each need."""
        sizes: dict[int, int] = {}
        for number in moved:
            if not (piece := self.pieces[number]).entry:
                sizes[piece.section] = sizes.get(piece.section, 0) + len(self.whole[number].text)
        large = sorted((s for s in sizes if s >= 0 and sizes[s] >= OWN_NOTE), key=lambda s: -sizes[s])[:30]
        found: dict[tuple[str, int], list[int]] = {}
        for number in sorted(moved):
            piece = self.pieces[number]
            home = (piece.need, -1) if piece.entry else ("facts", piece.section if piece.section in large else -1)
            found.setdefault(home, []).append(number)
        return found

    def layout(self, moved: Sequence[int]) -> tuple[str, dict[str, list[int]]]:
        """The text of the index, and the units of each new file."""
        taken = {name.casefold() for name in self.context.source.entries}
        files, links, newline = {}, [], line_end_of(self.text)
        for (need, section), numbers in self.homes(moved).items():
            title = self.title(section) or self.context.phrase(self.index, f"more-{need}")
            slug = "-".join(re.findall(r"[^\W\d_]+", self.title(section).lower())[:5])[:50]
            stem = slug or f"more-{need}"
            name = next(n for n in (f"{stem}{f'-{k}' * (k > 1)}.md" for k in count(1)) if n.casefold() not in taken)
            taken.add(name.casefold())
            files[name] = numbers
            entries = (entry for number in numbers if (entry := self.pieces[number].entry))
            labels = [
                self.index.text[e.link.start : e.link.end].partition("](")[0].removesuffix(".md") for e in entries
            ]
            labels = labels or [self.title(self.pieces[n].section) for n in numbers if section < 0]
            hook = ", ".join(filter(None, dict.fromkeys(labels)))
            links.append(index_line(name, title, re.sub(r"[`*]|\.md\b", "", hook)) + newline)
        gone = with_frames(self.units, moved) - with_frames(self.units, self.pieces.keys() - set(moved))
        gone -= {0} if self.units[0].level == 1 else set()
        text = self.text[: self.units[0].start] + joined(self.units, set(range(len(self.units))) - gone)
        heading = f"## {self.context.phrase(self.index, 'more')}{newline}"
        if links and not re.search(rf"{re.escape(heading)}[^#]*\Z", text):
            text += newline * bool(text.strip("\ufeff")) + heading + newline
        text += "".join(links)
        definitions = "".join(line for line in DEFINITION.findall(self.text) if line not in text)
        return text + (newline + definitions if definitions else ""), files

    def fits(self, moved: Sequence[int], size_alone: bool = False) -> bool:
        if not self.context.source.load:
            return False
        limits = self.context.source.load.limits
        load = reload_index(self.context.source, self.layout(moved)[0], limits)
        return load.size <= COMFORT * limits.size and (size_alone or load.lines <= COMFORT * limits.lines)

    def shorten_hooks(self, order: Sequence[int]) -> None:
        """The least needed first, and no more of them than the size asks for."""
        cuts = [(n, cut) for n in order if (cut := shortened(self.context, self.whole[n], self.pieces[n]))]

        def enough(many: int) -> bool:
            short = {number: cut[0] for number, cut in cuts[:many]}
            self.units = [short.get(number, unit) for number, unit in enumerate(self.whole)]
            return self.fits((), size_alone=True)

        many = bisect_left(range(len(cuts)), True, key=enough)
        enough(many)
        self.hooks = {number: cut[1] for number, cut in cuts[:many]}

    def least_needed(self) -> list[int]:
        """Of notes the oldest first, and of facts the last."""
        movable = {number: piece for number, piece in self.pieces.items() if piece.need != "stays"}
        return sorted(
            movable, key=lambda n: (NEEDS.index(movable[n].need), movable[n].day, n if movable[n].entry else -n)
        )

    def plan(self) -> Fix | None:
        order = self.least_needed()
        self.shorten_hooks(order)
        many = bisect_left(range(len(order)), True, key=lambda many: self.fits(order[:many]))
        moved = order[:many]
        # Steps and their explanations lose their sense when they are parted.
        split = {self.pieces[number].section for number in moved if not self.pieces[number].entry} - {-1}
        for section in split:
            facts = [n for n in order if self.pieces[n].section == section and self.pieces[n].need in INLINE]
            moved += [n for n in facts if n not in moved] if len(facts) <= SMALL_SECTION else []
        if not self.fits(moved):
            return None
        text, files = self.layout(moved)
        created = {}
        for name, numbers in files.items():
            body = joined(self.whole, with_frames(self.whole, numbers) - ({0} if self.whole[0].level == 1 else set()))
            used = "".join(line for line in DEFINITION.findall(self.text) if line.partition(":")[0] in body)
            created[name] = body + (line_end_of(self.text) + used if used else "")
        hooks = [edit for number, edit in self.hooks.items() if edit.text and number not in moved]
        parts = ["move the least needed entries into linked files"] * bool(moved)
        parts += ["move the text of long lines into their notes"] * bool(self.hooks.keys() - set(moved))
        edits = (*hooks, Edit(self.index.source.path, 0, len(self.text), text))
        return Fix("unsafe", ", and ".join(parts) or "drop empty lines", edits, created=created)


def cure_overflow(context: FixContext, finding: Finding) -> Fix | None:
    index = context.store.index
    if not index or not context.source.indexed or finding.facts["lines"] >= MOST_STATEMENTS:
        return None
    cure = Cure(context, index)
    return cure.plan() if cure.units else None
