"""Times each way of calling memlint, with the cache filled, and prints a table with a column for each store.

python tests/benchmark/interfaces.py [--runs N] [SIZE_OR_REPOSITORY...]
"""

import argparse
import asyncio
import json
import os
import pty
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bench import MEMLINT, lay_out, medians, print_header, print_row

import memlint

# The servers are driven by the same clients as in their tests.
sys.path += [str(Path(__file__).parents[1] / folder) for folder in ("", "servers")]


def hook_timers(bench):
    def hook(name, **fields):
        return bench.time(MEMLINT, "hook", stdin=json.dumps({"hook_event_name": name, "session_id": "a", **fields}))

    def after_tool(tool, response=None, **given):
        return hook("PostToolUse", tool_name=tool, tool_input=given, tool_response=response)

    def write_note():
        note, text = bench.draft()
        original = note.read_text(errors="replace")
        note.write_text(text)
        return after_tool("Write", {"originalFile": original}, file_path=str(note))

    def start_unchanged():
        hook("SessionStart")
        return hook("SessionStart")

    return {
        "`hook`, a write to code": partial(after_tool, "Write", file_path=str(bench.root / "a.py")),
        "`hook`, a write to a note": write_note,
        "`hook`, a command that wrote a note": lambda: after_tool("Bash", command=f"tee -a {bench.edit()}"),
        "`hook`, session start, unchanged": start_unchanged,
        "`hook`, a read of a note": partial(after_tool, "Read", file_path=str(bench.list_notes()[0])),
    }


def time_review(bench):
    """Until it asks its first question, or ends for lack of any."""
    ours, theirs = pty.openpty()
    start, screen = time.perf_counter(), b""
    terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([MEMLINT, "review"], cwd=bench.root, env=bench.env | {"NO_COLOR": "1"}, **terminal) as child:
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while not screen.endswith(b"quit > ") and (chunk := os.read(ours, 4096)):
                screen += chunk
        seconds = time.perf_counter() - start
        child.terminate()
        os.close(ours)
    return seconds


def command_timers(bench):
    def after_edit(*args):
        bench.edit()
        return bench.time(MEMLINT, *args)

    def after_citing():
        """The name is new, and in no version of the code, so all of its history is searched."""
        note, text = bench.draft()
        note.write_text(f"{text}\n`export_ledger_{bench.edits}()` writes them.\n")
        return bench.time(MEMLINT)

    def after_commit():
        """As a commit hook meets it: the last commit is new to the cache, and so is the edit."""
        bench.git("commit", "-qa", "--allow-empty", "-m", "Edit a note", check=True)
        return after_edit("--pre-commit")

    def fix_one():
        (bench.store / f"unlisted-{bench.edits}.md").write_text("A new note.\n")
        return bench.time(MEMLINT, "--fix")

    return {
        "`check`, after one edit": after_edit,
        "`check`, after an edit that cites a new symbol": after_citing,
        "`--pre-commit`, after a commit and an edit": after_commit,
        "`--fix`, a note to list": fix_one,
        "`review`, to its first question": partial(time_review, bench),
        "`loaded`": partial(bench.time, MEMLINT, "loaded"),
        "`audit`": partial(bench.time, MEMLINT, "audit", bench.root),
    }


def api_timers(bench):
    def check():
        with patch.dict(os.environ, bench.env, clear=True):
            start = time.perf_counter()
            memlint.check(cwd=bench.root)
            return time.perf_counter() - start

    def after_edit():
        bench.edit()
        return check()

    return {"`memlint.check()`, after one edit": after_edit, "`memlint.check()`, unchanged": check}


async def time_call(awaitable):
    start = time.perf_counter()
    await awaitable
    return time.perf_counter() - start


async def time_mcp(bench, runs):
    from test_mcp import agent_on, call

    start = time.perf_counter()
    async with agent_on(bench) as agent:
        started = time.perf_counter() - start
        drafts = (bench.draft() for _ in range(1 + runs))
        calls = [await time_call(call(agent, "check_note", path=str(note), text=text)) for note, text in drafts]
    return {"`mcp`, start": started, "`mcp`, `check_note`": statistics.median(calls[1:])}


async def time_lsp(bench, runs):
    from test_lsp import editor_on

    note, text = bench.draft()
    start = time.perf_counter()
    async with editor_on(bench) as editor:
        await editor.open(note, text)
        started = time.perf_counter() - start
        changes = [await time_call(editor.change(note, f"{text}\nIt has {run} columns.\n")) for run in range(runs)]
    return {"`lsp`, start and first findings": started, "`lsp`, findings after a change": statistics.median(changes)}


def measure(bench, runs):
    seconds = medians(hook_timers(bench) | api_timers(bench) | command_timers(bench), runs)
    return seconds | asyncio.run(time_mcp(bench, runs)) | asyncio.run(time_lsp(bench, runs))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stores", nargs="*", default=["30"])
    parser.add_argument("--runs", type=int, default=1)
    args = parser.parse_args()
    columns = {}
    for what in args.stores:
        with lay_out(what) as benches:
            for bench in benches:
                title = bench.describe()
                columns[title] = measure(bench, args.runs)
    print_header("Interface", *columns)
    for name in columns[title]:
        print_row(name, *(seconds[name] for seconds in columns.values()))
