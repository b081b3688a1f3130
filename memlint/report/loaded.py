"""The answer of `memlint loaded`, as text and as JSON."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memlint.model import Load, Source, Store
from memlint.report.terminal import Paint, count, printable, shown_path

AGENT_NAMES = {
    "claude": "Claude Code",
    "gemini": "Gemini CLI",
    "openclaw": "OpenClaw",
    "serena": "Serena",
    "cline": "Cline",
    "hermes": "Hermes",
}
KIND_NAMES = {"auto": "auto memory", "subagent": "subagent memory", "committed": "project memory", "named": "memory"}


class Shown(NamedTuple):
    """A store, with the only text of it that may be printed."""

    store: Store
    loaded: str = ""
    lost: tuple[tuple[int, str], ...] = ()  # the lines past the cut, with their numbers
    line_limit: int | None = None  # None where the agent has none
    size_limit: int | None = None


def instruction_files(stores: Sequence[Shown]) -> list[Source]:
    """Each once, as the first store sees it: that is the view from the working folder."""
    found: dict[Path, Source] = {}
    for store, *_ in stores:
        for source in (*store.instructions, *(note for note in store.notes if note.at_start)):
            found.setdefault(source.path, source)
    return list(found.values())


def unread(store: Store) -> list[Source]:
    return [source for source in (store.index, *store.notes) if source and source.problem]


def swallowed_lines(store: Store) -> int:
    span = store.load.swallowed if store.load else None
    return store.index.text[: span[1]].rstrip().count("\n") + 1 if span and store.index else 0


def store_json(shown: Shown, cwd: Path) -> dict[str, Any]:
    store, load = shown.store, shown.store.load
    lines, size = (load.lines, load.size) if load else (0, 0)
    return {
        "path": shown_path(store.path, cwd),
        "agent": store.agent,
        "kind": store.kind,
        "exists": store.exists,
        "withheld": store.withheld or None,
        "index": shown_path(store.index.path, cwd) if store.index else None,
        "notes": len(store.notes),
        "loaded_text": shown.loaded,
        "truncated": bool(load and load.truncated),
        "lines": lines,
        "size": size,
        "limits": {"lines": shown.line_limit, "size": shown.size_limit},
        "headroom": {
            "lines": shown.line_limit and shown.line_limit - lines,
            "size": shown.size_limit and shown.size_limit - size,
        },
        "frontmatter_lines": swallowed_lines(store),
        "first_lost_line": load.first_lost_line if load else None,
        "lost": [{"line": line, "text": text} for line, text in shown.lost],
        "unread": [
            {"path": shown_path(source.path, cwd), "problem": source.problem, "detail": source.detail}
            for source in unread(store)
        ],
    }


def as_json(stores: Sequence[Shown], cwd: Path) -> str:
    instructions = [
        {
            "path": shown_path(source.path, cwd),
            "at_start": source.at_start,
            "scope": source.scope,
            "problem": source.problem or None,
            "detail": source.detail or None,
        }
        for source in instruction_files(stores)
    ]
    return json.dumps({"stores": [store_json(store, cwd) for store in stores], "instructions": instructions}, indent=2)


def instruction_lines(sources: Sequence[Source], cwd: Path, paint: Paint) -> Iterator[str]:
    yield paint("bold", "Instruction files") + ("" if sources else ": none")
    for source in sorted(sources, key=lambda source: not source.at_start):
        if source.problem:
            when = paint("warning", f"not read: {source.detail}")
        elif source.at_start:
            when = paint("dim", "at start, " + count(source.text.rstrip().count("\n") + 1, "line"))
        else:
            when = paint("dim", "later, for " + printable(", ".join(source.scope)))
        yield f"  - {printable(shown_path(source.path, cwd))}  {when}"


def headroom(store: Shown, load: Load, paint: Paint) -> Iterator[str]:
    for label, used, limit in (("Lines:", load.lines, store.line_limit), ("Size: ", load.size, store.size_limit)):
        if limit is None:
            yield f"  {label} {used:,}, no limit"
        else:
            left = (
                paint("good", f"{limit - used:,} left") if used <= limit else paint("error", f"{used - limit:,} over")
            )
            yield f"  {label} {used:,} of {limit:,}, {left}"


def index_lines(store: Shown, load: Load, paint: Paint) -> Iterator[str]:
    if swallowed := swallowed_lines(store.store):
        yield f"  Dropped as frontmatter: the first {count(swallowed, 'line')}."
    if load.comments:
        yield f"  Dropped: {count(len(load.comments), 'block comment')}."
    yield "  Loaded at start:" if store.loaded else "  The index has nothing to load."
    for line in store.loaded.split("\n") if store.loaded else ():
        yield f"{paint('gutter', '       |')} {printable(line.rstrip())}".rstrip()
    if store.lost:
        yield paint("error", f"  Past the cut, from line {store.lost[0][0]}, and never loaded:")
    for number, line in store.lost:
        yield f"{paint('gutter', f'{number:6} |')} {printable(line)}"
    yield from headroom(store, load, paint)


def store_lines(shown: Shown, cwd: Path, paint: Paint) -> Iterator[str]:
    store = shown.store
    title = f"{AGENT_NAMES[store.agent]} {KIND_NAMES[store.kind]}" if store.kind != "named" else "Memory"
    yield f"{paint('bold', title)}: {printable(shown_path(store.path, cwd))}"
    if store.withheld:
        yield paint("warning", f"  Not read: {printable(store.withheld)}.")
        return
    if not store.exists:
        yield "  It does not exist yet."
        return
    if store.load:
        yield from index_lines(shown, store.load, paint)
    elif not store.index:
        yield "  It has no index, so nothing of it is loaded at start."
    if on_demand := sum(not note.at_start and not note.problem for note in store.notes):
        yield f"  {count(on_demand, 'note')}, read only on demand."
    for source in unread(store):
        yield paint("warning", f"  Not read: {printable(source.name)}: {source.detail}.")


def as_text(stores: Sequence[Shown], cwd: Path, paint: Paint) -> str:
    sections = [instruction_lines(instruction_files(stores), cwd, paint)]
    sections += (store_lines(store, cwd, paint) for store in stores)
    return "\n\n".join("\n".join(lines) for lines in sections)
