"""Divides what a judge is to read among questions, keeping together what bears on each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil, sqrt

from memlint.judge.evidence import Evidence
from memlint.judge.project import File, Paragraph, measure

Piece = list[Paragraph]
Ties = dict[int, dict[int, float]]  # how much each piece bears on each other one, by their positions


def split_into_pieces(due: Sequence[Paragraph], evidence: Evidence, room: int) -> list[Piece]:
    """A piece is a note with its index line, or as much of a long file as fits in a question."""
    by_file: dict[File, list[Piece]] = defaultdict(list)
    sizes: Counter[File] = Counter()
    for paragraph in due:
        file = evidence.pointers.get(paragraph, paragraph.file)
        if file not in by_file or sizes[file] + paragraph.size > room:
            by_file[file].append([])
            sizes[file] = 0
        by_file[file][-1].append(paragraph)
        sizes[file] += paragraph.size
    return [piece for pieces in by_file.values() for piece in pieces]


def find_ties(pieces: Sequence[Piece], evidence: Evidence) -> Ties:
    number_of = {paragraph: number for number, piece in enumerate(pieces) for paragraph in piece}
    ties: Ties = defaultdict(dict)
    for paragraph, own in number_of.items():
        for neighbour, score in evidence.find_neighbours(paragraph).items():
            other = number_of.get(neighbour, own)
            if other != own:
                ties[own][other] = ties[other][own] = ties[own].get(other, 0) + score
    return ties


def make_batches(due: Sequence[Paragraph], evidence: Evidence, room: int) -> Iterator[list[Paragraph]]:
    if measure(due) <= room:
        yield list(due)
        return
    pieces = split_into_pieces(due, evidence, room)
    ties = find_ties(pieces, evidence)
    left = {number: measure(piece) for number, piece in enumerate(pieces)}
    # What is loaded in every session matters most, so the first question starts from that.
    loaded = {number for number, piece in enumerate(pieces) if all(one.file.doc.source.at_start for one in piece)}
    while left:
        total = sum(left.values())
        free = total / ceil(total / room)  # so that the last question is no smaller than the others
        pull: dict[int, float] = defaultdict(float)
        batch: list[Paragraph] = []
        while left and free > 0:
            closest = max(left, key=lambda number: (number in loaded, pull[number] / sqrt(left[number])))
            batch += pieces[closest]
            free -= left.pop(closest)
            for other, score in ties[closest].items():
                pull[other] += score
        yield batch
