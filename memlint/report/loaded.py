"""This module writes the answer of `memlint loaded`, as text and as JSON."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from memlint.model import NO_LIMIT, Load, Shown, Source, Store, estimate_tokens
from memlint.report.json import as_json, costs_data
from memlint.report.terminal import Paint, printable, shown_path
from memlint.text import count

KIND_NAMES = {"auto": "auto memory", "subagent": "subagent memory", "committed": "project memory"}


def instruction_files(stores: Sequence[Shown]) -> list[Source]:
    """Each file is given once, as the first store sees it: that is the view from the working folder."""
    found: dict[Path, Source] = {}
    for store, *_ in stores:
        imported = [] if store.load and not store.index else [note for note in store.notes if note.at_start]
        for source in (*store.instructions, *imported):
            found.setdefault(source.path, source)
    return list(found.values())


def session_tokens(stores: Sequence[Shown]) -> dict[str, dict[Path, int]]:
    """Each agent's files have a cost at the start of a session. A subagent's memory loads only when that runs."""
    sessions: dict[str, dict[Path, int]] = {}
    for store in (shown.store for shown in stores if shown.store.kind != "subagent"):
        costs = store.start_tokens()
        instructions = costs.keys() - store.memory_tokens().keys()
        if store.agent_title not in sessions:
            # A tool server such as Serena only borrows the files of the agent that calls it.
            if not any(costs.keys() <= session.keys() for session in sessions.values()):
                sessions[store.agent_title] = costs
        elif instructions <= sessions[store.agent_title].keys():  # or else it is a subproject's
            sessions[store.agent_title] |= costs
    return sessions


def cut_files(store: Store) -> list[Source]:
    return [source for source in (*store.instructions, *store.notes) if source.lost_lines]


def unread(store: Store) -> list[Source]:
    return [source for source in (store.index, *store.notes) if source and source.problem]


def swallowed_lines(store: Store) -> int:
    span = store.load.swallowed if store.load else None
    return store.index.text[: span[1]].rstrip().count("\n") + 1 if span and store.index else 0


def store_json(shown: Shown, cwd: Path) -> dict[str, Any]:
    store, load = shown.store, shown.store.load
    lines, size = (load.lines, load.size) if load else (0, 0)
    line_limit, size_limit = (limit if limit < NO_LIMIT else None for limit in load.limits) if load else (None, None)
    return {
        "path": shown_path(store.path, cwd),
        "agent": store.agent,
        "kind": store.kind,
        "exists": store.exists,
        "withheld": store.withheld or None,
        "unloaded": store.unloaded or None,
        "index": shown_path(store.index.path, cwd) if store.index else None,
        "notes": len(store.notes),
        "loaded_text": shown.loaded,
        "tokens": sum(store.memory_tokens().values()),
        "truncated": bool(load and load.truncated),
        "lines": lines,
        "size": size,
        "limits": {"lines": line_limit, "size": size_limit},
        "headroom": {
            "lines": line_limit - lines if line_limit else None,
            "size": size_limit - size if size_limit else None,
        },
        "frontmatter_lines": swallowed_lines(store),
        "first_lost_line": load.first_lost_line if load else None,
        "lost": [{"line": line, "text": text} for line, text in shown.lost],
        "cut_files": [
            {"path": shown_path(file.path, cwd), "first_line": file.lost_lines[0], "last_line": file.lost_lines[-1]}
            for file in cut_files(store)
        ],
        "unread": [
            {"path": shown_path(source.path, cwd), "problem": source.problem, "detail": source.detail}
            for source in unread(store)
        ],
    }


def instruction_json(source: Source, cwd: Path) -> dict[str, Any]:
    return {
        "path": shown_path(source.path, cwd),
        "at_start": source.at_start,
        "tokens": estimate_tokens(source.loaded_text) if source.at_start else 0,
        "scope": source.scope,
        "problem": source.problem or None,
        "detail": source.detail or None,
    }


def render_json(stores: Sequence[Shown], cwd: Path) -> str:
    answer = {
        "stores": [store_json(shown, cwd) for shown in stores],
        "instructions": [instruction_json(source, cwd) for source in instruction_files(stores)],
        "sessions": [
            {"agent": title, "tokens": sum(costs.values()), "files": costs_data(costs.items(), cwd)}
            for title, costs in session_tokens(stores).items()
        ],
    }
    return as_json(answer)


def instruction_lines(sources: Sequence[Source], cwd: Path, paint: Paint) -> Iterator[str]:
    yield paint("bold", "Instruction files") + ("" if sources else ": none")
    for source in sorted(sources, key=lambda source: not source.at_start):
        if source.is_skill:
            continue
        if source.problem:
            when = paint("warning", f"not read: {source.detail}")
        elif source.at_start:
            when = paint("dim", "at start, " + count(source.text.rstrip().count("\n") + 1, "line"))
        else:
            when = paint("dim", "later, for " + printable(", ".join(source.scope)))
        yield f"  - {printable(shown_path(source.path, cwd))}  {when}"
    if skills := [source for source in sources if source.is_skill]:
        yield f"  - {count(len(skills), 'skill')}  {paint('dim', 'later, when used')}"


def headroom_lines(load: Load, paint: Paint) -> Iterator[str]:
    for label, used, limit in (("Lines:", load.lines, load.limits.lines), ("Size: ", load.size, load.limits.size)):
        if limit >= NO_LIMIT:
            yield f"  {label} {used:,}, no limit"
        elif used <= limit:
            yield f"  {label} {used:,} of {limit:,}, {paint('good', f'{limit - used:,} left')}"
        else:
            yield f"  {label} {used:,} of {limit:,}, {paint('error', f'{used - limit:,} over')}"
    if load.loading.caps_writing:
        yield "  The limit is on what may be written: the file loads whole."


def introduce_index(store: Store) -> str:
    if store.unloaded:
        return "If it were loaded, the agent would get:"
    if store.is_only_mentioned:
        return "The store is mentioned, but nothing imports this index. If the agent reads it, it gets:"
    return "Loaded at start:"


def index_lines(shown: Shown, load: Load, paint: Paint) -> Iterator[str]:
    if swallowed := swallowed_lines(shown.store):
        yield f"  Dropped as frontmatter: the first {count(swallowed, 'line')}."
    if load.comments:
        yield f"  Dropped: {count(len(load.comments), 'block comment')}."
    if shown.loaded:
        yield f"  {introduce_index(shown.store)}"
        for line in shown.loaded.split("\n"):
            yield f"{paint('gutter', '       |')} {printable(line.rstrip())}".rstrip()
    else:
        yield "  It has nothing to load."
    if shown.lost:
        first, last = shown.lost[0][0], shown.lost[-1][0]
        where = "middle" if load.text else "top"
        cut = f"Cut from the {where}, lines {first} to {last}" if load.tail else f"Past the cut, from line {first}"
        yield paint("error", f"  {cut}, and never loaded:")
    for number, line in shown.lost:
        yield f"{paint('gutter', f'{number:6} |')} {printable(line)}"
    yield from headroom_lines(load, paint)


def store_lines(shown: Shown, cwd: Path, paint: Paint) -> Iterator[str]:
    store = shown.store
    title = f"{store.agent_title} {KIND_NAMES[store.kind]}" if store.kind in KIND_NAMES else "Memory"
    yield f"{paint('bold', title)}: {printable(shown_path(store.path, cwd))}"
    if store.withheld:
        yield paint("warning", f"  Not read: {printable(store.withheld)}.")
        return
    if not store.exists:
        yield "  It does not exist yet."
        return
    if store.unloaded:
        yield paint("warning", f"  Nothing loads this store: {printable(store.unloaded)}.")
    if store.load:
        yield from index_lines(shown, store.load, paint)
    elif not store.index:
        yield "  It has no index, so nothing of it is loaded at start."
    if store.kind == "subagent" and (costs := store.memory_tokens()):
        yield f"  About {sum(costs.values()):,} tokens each time the subagent starts."
    for source in cut_files(store):
        lost = source.lost_lines
        yield paint("error", f"  Never loaded: lines {lost[0]} to {lost[-1]} of {printable(source.name)}.")
    if on_demand := [note for note in store.notes if not (note.at_start or note.problem or note.lost_lines)]:
        yield f"  {count(len(on_demand), 'note')}, read only on demand."
    for source in unread(store):
        yield paint("warning", f"  Not read: {printable(source.name)}: {source.detail}.")


def token_lines(title: str, costs: dict[Path, int], cwd: Path, paint: Paint) -> Iterator[str]:
    yield paint("bold", f"Each {title} session starts with about {sum(costs.values()):,} tokens")
    for path in sorted(costs, key=lambda path: -costs[path]):
        yield f"  {costs[path]:7,}  {printable(shown_path(path, cwd))}"


def render_text(stores: Sequence[Shown], cwd: Path, paint: Paint) -> str:
    sections = [instruction_lines(instruction_files(stores), cwd, paint)]
    sections += (store_lines(shown, cwd, paint) for shown in stores)
    sections += (token_lines(title, costs, cwd, paint) for title, costs in session_tokens(stores).items() if costs)
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"
