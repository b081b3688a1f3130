"""A kill, a full disk or somebody else's edit at each step of a change to several files."""

import json
import stat

import pytest
from conftest import TODAY, note

# Runs the real command line, with something happening at the nth call that changes the disk.
HARNESS = """
import errno, os, sys
from memlint.cli.main import main

what, left, victim = sys.argv.pop(1), int(sys.argv.pop(1)), sys.argv.pop(1)

def meddling(call):
    def meddled(*args, **more):
        global left
        left -= 1
        if left == 0:
            print("meddled", file=sys.stderr, flush=True)
            if what == "kill":
                os._exit(137)
            if what == "edit":
                with open(victim, "a") as file:
                    file.write("- Added meanwhile.\\n")
        if what == "full" and left <= 0 and call.__name__ == "fsync":
            raise OSError(errno.ENOSPC, "No space left on device")
        return call(*args, **more)
    return meddled

for name in ("fsync",) if what != "kill" else ("fsync", "replace", "unlink"):
    setattr(os, name, meddling(getattr(os, name)))
main()
"""
FIX = ("check", "--fix", "--unsafe-fixes", "--no-cache", "--select", "structure,stale", "--today", TODAY)


@pytest.fixture
def store(project):
    old = "---\nexpires: 2026-01-01\n---\nUse the spare host.\n"
    project.notes({"old.md": old, "cut.md": note("Three tries.", "cut", description="Ticket #12")})
    return project


def meddled(project, what, step, *args):
    done = project.run_python("-c", HARNESS, what, step, project.store / "MEMORY.md", *args)
    assert "fault in memlint" not in done.stderr, done.stderr
    return done if "meddled" in done.stderr else None


def test_a_kill_at_any_step_loses_nothing(store):
    before, step = store.snapshot(), 1
    while meddled(store, "kill", step, *FIX):
        store.run("undo")
        assert store.snapshot() == before, step
        step += 1
    assert step > 20


def test_a_kill_at_any_step_of_undo_loses_nothing(store):
    before, step = store.snapshot(), 1
    store.run(*FIX)
    while meddled(store, "kill", step, "undo"):
        store.run("undo")
        assert store.snapshot() == before, step
        store.run(*FIX)
        step += 1
    assert step > 5


def test_the_next_fix_takes_back_a_half_made_one(store):
    step = 1
    while "Ticket #12\n" in store.read("cut.md"):
        assert meddled(store, "kill", step := step + 1, *FIX)
    assert (store.store / "old.md").exists()
    assert "was interrupted" in store.run(*FIX).stderr
    assert sorted(path.name for path in store.store.iterdir()) == ["MEMORY.md", "cut.md"]


def test_a_disk_that_fills_at_any_step_loses_nothing(store):
    before, step = store.snapshot(), 1
    # The last writes come after the change, and are only to memlint's record of ages.
    while (done := meddled(store, "full", step, *FIX)) and "fixes made" not in done.stderr:
        assert done.returncode == 2
        assert "No space left" in done.stderr
        store.run("undo")
        assert store.snapshot() == before, step
        step += 1
    assert step > 8


def test_an_edit_made_meanwhile_is_never_overwritten(store):
    index, step, refused = store.read("MEMORY.md"), 1, 0
    texts = {name: store.read(name) for name in ("old.md", "cut.md")}
    while done := meddled(store, "edit", step, *FIX):
        assert store.read("MEMORY.md").endswith("- Added meanwhile.\n"), step
        if "nothing was changed" in done.stderr:
            refused += 1
            assert {name: store.read(name) for name in texts} == texts
        store.notes(texts | {"MEMORY.md": index})
        step += 1
    assert refused > 5


def test_undo_does_not_overwrite_a_later_edit_but_brings_back_what_was_removed(store):
    store.run(*FIX)
    store.write(store.store / "MEMORY.md", "- Rewritten.\n")
    done = store.run("undo")
    assert done.returncode == 2
    assert "edited after" in done.stderr
    assert store.run("undo", "1", "--removed-only").returncode == 0
    assert "spare host" in store.read("old.md")
    assert store.read("MEMORY.md") == "- Rewritten.\n"


def test_the_journal_is_private_and_belongs_to_its_project(store, tmp_path):
    store.run(*FIX)
    state = store.home / ".local/state/memlint"
    assert {stat.S_IMODE(path.stat().st_mode) for path in (state, *state.rglob("*"))} == {0o700, 0o600}
    assert "removed .claude/memory/old.md" in store.run("undo", "--list").stdout
    (other := tmp_path / "other").mkdir()
    assert "nothing to undo" in store.run("undo", cwd=other).stderr


def test_a_journal_of_version_1_opens(project):
    project.notes({"MEMORY.md": ""})
    file = {"path": str(project.store / "a.md"), "before": {"mode": 0o100644, "times": [5, 10**18]}, "after": None}
    record = {"version": 1, "day": TODAY, "title": "forget a.md", "homes": [str(project.root)], "files": [file]}
    project.write(project.home / ".local/state/memlint/journal/1/done.json", json.dumps(record))
    project.write(project.home / ".local/state/memlint/journal/1/0.before", "Carts.\n")
    assert project.run("undo").returncode == 0
    assert project.snapshot()[project.store / "a.md"] == (b"Carts.\n", 0o100644, 10**18)
