"""`undo`, `restore` and `purge`, on a journal that is damaged, old or out of order."""

import gzip
import json
import stat
import subprocess
import sys

import pytest
from conftest import TODAY

SECRET = "Quince!4417"
# Runs the real command line, while another program writes to a file just before memlint renames it.
LATE_WRITER = """
import os, sys
from memlint.cli.main import main

victim, mode, replace = sys.argv.pop(1), sys.argv.pop(1), os.replace

def late(source, target):
    global victim
    if victim in (str(source), str(target)):
        with open(victim, mode) as file:
            file.write("- Written meanwhile.\\n")
        victim = None
    replace(source, target)

os.replace = late
main()
"""


@pytest.fixture
def store(project):
    project.notes({"a.md": "Carts.\n", "b.md": "Taxes.\n", "c.md": "Refunds.\n"})
    project.journal = project.home / ".local/state/memlint/journal"
    return project


@pytest.mark.parametrize(("name", "mode"), [("MEMORY.md", "a"), ("MEMORY.md", "w"), ("a.md", "a")])
def test_a_write_between_the_last_look_and_the_rename_is_kept(store, name, mode):
    command = [sys.executable, "-c", LATE_WRITER, str(store.store / name), mode, "forget", "a"]
    done = subprocess.run(command, cwd=store.root, env=store.env, capture_output=True, text=True)
    assert store.read(name).endswith("- Written meanwhile.\n")
    assert (store.store / "a.md").exists() == (done.returncode == 2)
    assert not list(store.store.glob(".*"))


@pytest.mark.parametrize("order", ["123", "213", "132"])
def test_changes_are_undone_in_any_order(store, order):
    before = store.snapshot()
    for name in "abc":
        store.run("forget", name)
    assert store.run("undo", order[0]).returncode == 0
    name = "abc"[int(order[0]) - 1]
    assert store.read("MEMORY.md") == f"- [{name}]({name}.md)\n"
    assert [store.run("undo", number).returncode for number in order[1:]] == [0, 0]
    assert store.snapshot() == before
    assert "nothing to undo" in store.run("undo").stderr


def test_undo_names_the_later_change_that_is_in_the_way(store):
    store.write(store.store / "b.md", "Taxes follow [[a]].\n")
    store.run("forget", "a")
    store.run("forget", "b")
    assert "run `memlint undo 2` first" in store.run("undo", "1").stderr


@pytest.mark.parametrize("has_hashes", [True, False])
def test_a_truncated_copy_is_not_restored(store, has_hashes):
    store.run("forget", "a")
    record = json.loads((store.journal / "1/done.json").read_text())
    for file in record["files"] if not has_hashes else ():
        del file["before"]["sha256"]
    (store.journal / "1/done.json").write_text(json.dumps(record))
    (store.journal / "1/1.before").write_text("Car" if has_hashes else "")
    assert "is damaged" in store.run("undo").stderr
    assert "is damaged" in store.run("restore", "a").stderr
    assert not (store.store / "a.md").exists()


def test_a_damaged_record_does_not_block_the_others(store):
    store.run("forget", "a")
    before = store.snapshot()
    store.run("forget", "b")
    (store.journal / "1/done.json").write_text("")
    assert "1/done.json is damaged" in store.run("undo").stderr
    assert store.snapshot() == before


def test_undo_and_restore_have_a_diff(store):
    store.run("forget", "a")
    before = store.snapshot()
    assert "+Carts." in store.run("undo", "--diff").stdout
    assert "+- [a](a.md)" in store.run("restore", "a", "--diff").stdout
    assert store.snapshot() == before


@pytest.mark.parametrize("how", ["forget", "audit"])
def test_restore_keeps_a_private_note_private(store, how):
    (store.store / "a.md").chmod(0o600)
    store.run(*{"forget": ["forget", "a"], "audit": ["audit", "."]}[how])
    (store.store / "a.md").unlink(missing_ok=True)
    assert store.run("restore", "a").returncode == 0
    assert stat.S_IMODE((store.store / "a.md").stat().st_mode) == 0o600
    assert store.read("MEMORY.md").count("(a.md)") == 1


def test_restore_tells_lost_notes_from_retired_ones(store):
    store.run("audit", ".")
    store.run("forget", "a")
    (store.store / "b.md").unlink()
    lost, retired, totals = store.run("restore").stdout.splitlines()
    assert lost.endswith("b.md")
    assert retired.endswith("a.md  retired on purpose (forget a.md)")
    assert totals == "1 lost, 1 retired on purpose."


def kept_bytes(project):
    files = (path for path in project.home.rglob("*") if path.is_file())
    return b"".join(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in files)


def test_forget_says_that_a_secret_stays_and_purge_removes_every_copy(store):
    store.write(store.store / "a.md", f"Carts.\n\npassword: {SECRET}\n")
    store.write(store.store / "MEMORY.md", f"- [a](a.md) — log in with {SECRET}\n- [b](b.md)\n- [c](c.md)\n")
    store.run("audit", ".", "--today", TODAY)
    assert "purge" not in store.run("forget", "b").stdout
    said = store.run("forget", "a").stdout
    assert "memlint purge" in said
    assert SECRET not in said + store.run("purge", "--diff").stdout + store.run("undo", "--diff").stdout
    assert SECRET.encode() in kept_bytes(store)

    assert "a.md" in store.run("purge").stdout
    assert SECRET.encode() not in kept_bytes(store)
    assert "no copy of a secret" in store.run("purge").stdout
    assert [store.run("undo").returncode for _ in "ab"] == [0, 0]
    assert store.read("a.md").startswith("Carts.\n\npassword: •")


def test_forget_names_the_other_notes_that_hold_the_secret_and_purge_takes_the_page(store):
    store.notes({"a.md": f"password: {SECRET}\n", "b.md": f"Log in with {SECRET} here.\n"})
    page = store.write(store.journal.parent / "audits/latest.html", f"<p>Log in with {SECRET}</p>")
    assert "still stands in .claude/memory/b.md" in store.run("forget", "a").stdout
    store.run("purge")
    assert not page.exists()


def test_purge_deletes_the_copies_of_a_named_note_whole(store):
    store.run("audit", ".")
    store.run("forget", "a", "b")
    assert store.run("purge", "a").returncode == 0
    assert b"Carts" not in kept_bytes(store)
    assert "a.md  retired" not in store.run("restore").stdout
    assert store.run("undo").returncode == 0
    assert store.read("b.md") == "Taxes.\n"
