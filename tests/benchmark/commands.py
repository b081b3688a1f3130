"""Times the other commands, an audit of 50 projects, and a check in a large repository.

python tests/benchmark/commands.py
"""

import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from generate import generate
from run import MEMLINT, lay_out

from memlint.agents.claude import store_name

FILES, COMMITS = 100_000, 20_000


def report(title, args, project, home, stdin="", before=None):
    env = {"HOME": str(home), "PATH": os.environ["PATH"], "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    seconds = []
    for run in range(4):
        if before:
            before(run)
        start = time.perf_counter()
        done = subprocess.run([MEMLINT, *args], cwd=project, env=env, input=stdin.encode(), capture_output=True)
        seconds.append(time.perf_counter() - start)
        assert done.returncode < 2, done.stderr
    print(f"{title:48}{statistics.median(seconds[1:]):7.2f} s", flush=True)


def editing(note):
    return lambda run: note.write_text(note.read_text() + f"\nThe exporter keeps ledger{'x' * run} rows apart.\n")


def commands(home, size):
    project, store = lay_out(size, home)
    note = min(store.glob("*-*-*.md"))

    def write(path):
        return json.dumps(
            {"hook_event_name": "PostToolUse", "tool_name": "Write", "tool_input": {"file_path": str(path)}}
        )

    def unlisted(run):
        (store / f"new{run}.md").write_text("A new note.\n")

    report(f"{size} notes: hook, a write to code", ["hook"], project, home, write(project / "a.py"))
    report(f"{size} notes: hook, a write to memory", ["hook"], project, home, write(note), editing(note))
    report(f"{size} notes: hook, session start", ["hook"], project, home, '{"hook_event_name": "SessionStart"}')
    report(f"{size} notes: loaded", ["loaded"], project, home)
    report(f"{size} notes: --fix", ["--fix"], project, home, before=unlisted)
    report(f"{size} notes: --deep --no-cache", ["--deep", "--no-cache"], project, home)


def audit(home):
    for number in range(50):
        (project := home / f"project{number}").mkdir()
        generate(home / ".claude/projects" / store_name(project) / "memory", project / "CLAUDE.md", 30, number)
    for flags in (["--no-cache"], []):
        report(" ".join(["audit of 50 projects", *flags]), ["audit", "--html", "audit.html", *flags], home, home)


def history(store):
    """A stream for `git fast-import`: the files and the notes, then commits that each change one file."""

    def put(path, data):
        return b"M 644 inline %b\ndata %d\n%b\n" % (path.encode(), len(data), data)

    for commit in range(COMMITS):
        yield b"commit refs/heads/main\ncommitter Dev <dev@example.com> %d +0000\ndata 0\n" % (
            1_700_000_000 + 3600 * commit
        )
        for number in range(FILES) if not commit else [commit * 7919 % FILES]:
            yield put(f"src/d{number % 50}/e{number % 2000}/f{number}.py", b"%d %d" % (number, commit))
        if not commit:
            yield from (put(f".claude/memory/{note.name}", note.read_bytes()) for note in store.iterdir())


def large_repository(home):
    project = home / "project"
    generate(home / "notes", home / "CLAUDE.md", 30)
    subprocess.run(["git", "init", "-q", "-b", "main", project], check=True)
    subprocess.run(["git", "fast-import", "--quiet"], cwd=project, input=b"".join(history(home / "notes")), check=True)
    subprocess.run(["git", "reset", "-q", "--hard"], cwd=project, check=True)
    title, edit = f"{FILES:,} files, {COMMITS:,} commits", editing(min((project / ".claude/memory").glob("*-*-*.md")))

    def commit(run):
        identity = ("-c", "user.name=Dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0")
        edit(run)
        subprocess.run(["git", *identity, "commit", "-qam", "Edit"], cwd=project, check=True)

    report(f"{title}: no cache", ["--no-cache"], project, home)
    report(f"{title}: a new commit", [], project, home, before=commit)
    report(f"{title}: unchanged", [], project, home)


if __name__ == "__main__":
    for job, *args in ((commands, "30"), (commands, "500"), (audit,), (large_repository,)):
        with tempfile.TemporaryDirectory() as scratch:
            job(Path(scratch).resolve(), *args)
