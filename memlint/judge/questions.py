"""Packs the parts that have not been judged into questions, with what bears on them."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.judge.parts import Part, Parts
from memlint.model import Finding
from memlint.storage.memo import digest
from memlint.text import clipped

PROMPT = Path(__file__).with_name("prompt.md")
# In characters.
WHOLE_STORE, SUBJECTS, CONTEXT, WHOLE_INSTRUCTIONS = 120_000, 60_000, 50_000, 25_000
NEIGHBOURS = 4
MOST_SUSPICIONS = 60


class Suspicion(NamedTuple):
    finding: Finding
    key: str
    parts: tuple[Part, ...]


class Question(NamedTuple):
    id: str
    prompt: str
    subjects: tuple[Part, ...]
    shown: tuple[Part, ...]
    suspicions: Mapping[str, Suspicion]  # by what the prompt calls them


def size(parts: Collection[Part]) -> int:
    return sum(part.end - part.start for part in parts)


def batches(subjects: Sequence[Part]) -> Iterator[list[Part]]:
    batch: list[Part] = []
    room = SUBJECTS
    for part in subjects:
        if batch and size([part]) > room:
            yield batch
            batch, room = [], SUBJECTS
        batch.append(part)
        room -= size([part])
    yield batch


def context_of(batch: Sequence[Part], parts: Parts, near: Mapping[str, Mapping[str, float]]) -> list[Part]:
    """The likest first, for as long as there is room."""
    instructions = [part for part in parts.all if not part.is_memory]
    chosen = {part.key: part for part in instructions} if size(instructions) <= WHOLE_INSTRUCTIONS else {}
    ranked = (sorted(near[part.key].items(), key=lambda pair: -pair[1])[:NEIGHBOURS] for part in batch)
    own, room = {part.key for part in batch}, CONTEXT
    for key, _ in sorted((pair for pairs in ranked for pair in pairs), key=lambda pair: -pair[1]):
        if key not in own and key not in chosen and size([parts.by_key[key]]) <= room:
            chosen[key] = parts.by_key[key]
            room -= size([chosen[key]])
    return list(chosen.values())


def passages(shown: Sequence[Part], subjects: Collection[str], mark: str) -> Iterator[str]:
    """Parts that follow each other in a file are shown as one."""
    runs: list[Part] = []
    for part in shown:
        last = runs[-1] if runs else None
        if last and (last.doc, last.end, last.key in subjects) == (part.doc, part.start, part.key in subjects):
            runs[-1] = last._replace(end=part.end)
        else:
            runs.append(part)
    for run in runs:
        source = run.doc.source
        about = [f"file: {run.name}", f"role: {source.role}", *[f"last changed: {run.day}"] * bool(run.day)]
        about += [f"binds only: {' '.join(source.scope)}"] * bool(source.scope) + ["REVIEW"] * (run.key in subjects)
        yield f"<<<{mark} {' | '.join(about)}\n{run.text.strip()}\n{mark}>>>"


def described(name: str, suspicion: Suspicion) -> str:
    finding = suspicion.finding
    sides = zip(suspicion.parts, (finding.location, *finding.related), strict=False)
    quotes = (f"{part.name}: {json.dumps(clipped(side.text, 200), ensure_ascii=False)}" for part, side in sides)
    return f"{name}. {finding.category} | {' | '.join(quotes)}"


def question(
    parts: Parts, subjects: Sequence[Part], background: Sequence[Part], doubts: Sequence[Suspicion]
) -> Question:
    keys = {part.key for part in subjects}
    wanted = keys | {part.key for part in (*background, *(part for doubt in doubts for part in doubt.parts))}
    shown = [part for part in parts.all if part.key in wanted]
    # A note cannot close its own passage, since the mark depends on what the note says.
    mark = digest((*sorted(keys), *(doubt.key for doubt in doubts), *sorted(wanted)))[:12]
    named = {f"S{number}": doubt for number, doubt in enumerate(doubts, 1)}
    prompt = PROMPT.read_text(encoding="utf-8").format(
        today=parts.context.today,
        mark=mark,
        passages="\n\n".join(passages(shown, keys, mark)),
        suspicions="\n".join(described(*pair) for pair in named.items()) or "None.",
    )
    return Question(mark, prompt, tuple(subjects), tuple(shown), named)


def questions(parts: Parts, judged: Collection[str], doubts: Sequence[Suspicion]) -> list[Question]:
    """`judged` has the keys of the parts that need no second look. Only a changed part brings its suspicions along."""
    new = [part for part in parts.all if part.key not in judged]
    if not new or not any(part.is_memory for part in parts.all):
        return []
    # Those that the user sees anyway come first.
    ordered = sorted(
        doubts, key=lambda one: (one.finding.confidence == "low", -one.finding.facts.get("probability", 0.4))
    )
    is_first = len(new) == len(parts.all)
    if is_first and size(new) <= WHOLE_STORE:
        return [question(parts, [part for part in new if part.is_memory], new, ordered[:MOST_SUSPICIONS])]
    near, found = parts.neighbours(), []
    for batch in batches([part for part in new if part.is_memory or not is_first]):
        keys = {part.key for part in batch}
        own = [one for one in ordered if next((p.key for p in one.parts if p.key not in judged), "") in keys]
        found.append(question(parts, batch, context_of(batch, parts, near), own[:MOST_SUSPICIONS]))
    return found
