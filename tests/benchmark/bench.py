"""A store laid out under a scratch home, and a stopwatch for the programs that run on it."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from generate import generate

from memlint.agents.claude import store_name

MEMLINT = str(Path(sys.executable).with_name("memlint"))


class Bench:
    def __init__(self, home, title):
        self.home, self.root, self.title = home, home / "project", title
        self.store = home / ".claude/projects" / store_name(self.root) / "memory"
        self.env = {"HOME": str(home), "PATH": os.environ["PATH"]}
        self.env |= {name: os.environ[name] for name in ["PYTHONPYCACHEPREFIX"] if name in os.environ}
        self.edits = 0
        self.peak = 0  # MB, of the largest process of memlint's

    def git(self, *args, **how):
        identity = ("-c", "user.name=Dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0")
        return subprocess.run(["git", *identity, *args], cwd=self.root, env=self.env, capture_output=True, **how)

    def start_project(self):
        self.root.mkdir()
        self.git("init", "-q", "-b", "main", check=True)

    def list_notes(self):
        return sorted(path for path in self.store.rglob("*.md") if path.name != "MEMORY.md" and not path.is_symlink())

    def describe(self):
        notes = self.list_notes()
        return f"{self.title}, {len(notes):,} notes, {sum(note.stat().st_size for note in notes) // 1000:,} KB"

    def draft(self):
        """Another note each time, and its text with one new sentence."""
        self.edits += 1
        notes = self.list_notes()
        note = notes[self.edits * 7 % len(notes)]
        sentence = f"The exporter keeps ledger{'x' * self.edits} rows in a separate table."
        return note, f"{note.read_text(errors='replace')}\n{sentence}\n"

    def edit(self):
        note, text = self.draft()
        note.write_text(text)
        return note

    def forget(self):
        """As if nothing had ever run here."""
        for folder in (self.home / ".cache", self.home / ".local", self.root / ".sleepsweet"):
            shutil.rmtree(folder, ignore_errors=True)

    def time(self, *command, stdin="", is_peer=False):
        """The seconds that a whole process takes."""
        with tempfile.TemporaryFile("w+") as given:
            given.write(stdin)
            given.seek(0)
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            start = time.perf_counter()
            child = subprocess.Popen(command, cwd=self.root, env=self.env, stdin=given, **quiet)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
        if not is_peer:
            if os.waitstatus_to_exitcode(status) not in (0, 1):
                sys.exit(f"{command} failed on {self.title}")
            self.peak = max(self.peak, usage.ru_maxrss // 1024)
        return seconds


def clone(bench, repository):
    """Its largest store is the one that gets edited. A copy of a repository may lack its largest files."""
    subprocess.run(["git", "clone", "-q", "--shared", "--no-checkout", repository, bench.root], capture_output=True)
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=repository, text=True).strip()
    bench.git("checkout", "-qf", head)
    done = subprocess.run([MEMLINT, "--output-format=json"], cwd=bench.root, env=bench.env, capture_output=True)
    largest = max(json.loads(done.stdout)["stores"], key=lambda store: store["notes"])
    bench.store = (bench.root / largest["path"]).resolve()
    assert bench.store.is_relative_to(bench.root), f"{repository} keeps its memory outside itself"


def copy_as_auto_memory(bench, source):
    bench.start_project()
    shutil.copytree(source.store, bench.store, ignore_dangling_symlinks=True)
    if (source.root / "CLAUDE.md").is_file():
        shutil.copy(source.root / "CLAUDE.md", bench.root)


@contextmanager
def scratch_bench(title):
    with tempfile.TemporaryDirectory() as scratch:
        yield Bench(Path(scratch).resolve(), title)


@contextmanager
def lay_out(what):
    """A number gives a made-up store. A repository gives its store as auto memory, then in place with its history."""
    if what.isdigit():
        with scratch_bench("Generated") as bench:
            bench.start_project()
            generate(bench.store, bench.root / "CLAUDE.md", int(what))
            yield [bench]
        return
    name = Path(what).resolve().name
    with scratch_bench(f"{name} as auto memory") as copied, scratch_bench(f"{name} in place") as in_place:
        clone(in_place, Path(what).resolve())
        copy_as_auto_memory(copied, in_place)
        yield [copied, in_place]


def medians(timers, runs):
    """Each timer in turn, so that a busy moment falls on all alike. A first round only warms up."""
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(1 + runs)]
    return {name: statistics.median(one[name] for one in rounds[1:]) for name in timers}


def print_row(*cells):
    print("|", " | ".join(f"{cell:.2f} s" if isinstance(cell, float) else cell for cell in cells), "|", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|---|" + "--:|" * (len(cells) - 1))
