"""`memlint review`, through a real pseudo-terminal."""

import json
import os
import pty
import select
import subprocess
import sys

import pytest
from conftest import TODAY, note

SWEEPING = "Leila always wants blue charts."
STATUS = note("The export is in progress, waiting for review.", "export")


def review(project, *answers, editor="false"):
    """Give each answer once a prompt shows. Returns all that the screen showed."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "memlint", "review", "--today", TODAY]
    env = project.env | {"EDITOR": editor, "NO_COLOR": "1"}
    child = subprocess.Popen(command, cwd=project.root, env=env, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    screen, left = b"", list(answers)
    try:
        while select.select([ours], [], [], 120)[0] and (chunk := os.read(ours, 4096)):
            screen += chunk
            if screen.endswith((b"quit > ", b"back > ", b"): ", b"days: ")):
                os.write(ours, (left.pop(0) if left else "q").encode())
    except OSError:  # how Linux says that the other end has closed
        pass
    finally:
        os.close(ours)
    assert child.wait(60) == 0, screen.decode()
    assert not left, screen.decode()
    return screen.decode()


def test_without_a_terminal_it_says_what_to_use(project):
    done = project.run("review")
    assert done.returncode == 2
    assert "--output-format json" in done.stderr


def test_skip_and_quit_change_nothing(project):
    project.notes({"a.md": SWEEPING, "b.md": STATUS}, "2026-09-01")
    before = project.snapshot()
    assert "2 of 2" in review(project, "s", "q")
    assert project.snapshot() == before
    assert len(project.rules()) == 2


def test_keep_is_quiet_until_the_text_changes_or_it_ages_again(project):
    project.notes({"a.md": STATUS}, "2026-09-01")
    before = project.snapshot()
    review(project, "k")
    assert project.snapshot() == before
    assert project.rules() == []
    assert project.rules(today="2027-03-01") == ["old-status"]
    assert "old-status" in project.check("--output-format", "github").stdout
    project.notes({"a.md": STATUS + "The import is next.\n"}, "2026-09-01")
    assert project.rules() == ["old-status"]


def test_reviews_of_version_1_open(project):
    project.notes({"a.md": SWEEPING})
    key = f"{project.findings()[0]['fingerprint']} {project.store / 'a.md'}"
    stored = {"version": 1, "kept": {key: {"day": "2026-12-01", "digest": "2a20b1634de236ecdcd9"}}}
    project.write(project.home / ".local/state/memlint/reviews.json", json.dumps(stored))
    assert project.report()["kept"] == 1


def test_narrow_reaches_the_index_line_too(project):
    project.notes({"MEMORY.md": "- [Charts](a.md) — always blue\n", "a.md": note(SWEEPING, "charts", "user")})
    review(project, "n", "for the sales deck\n")
    assert "blue charts (only for the sales deck).\n" in project.read("a.md")
    assert project.read("MEMORY.md") == "- [Charts](a.md) — always blue (only for the sales deck)\n"
    assert project.rules() == []


def test_a_bad_expiry_is_asked_again(project):
    project.notes({"a.md": STATUS}, "2026-09-01")
    assert "neither a day" in review(project, "x", "soon\n", "x", "30\n")
    assert "type: project\nexpires: 2027-01-31\n---\n" in project.read("a.md")
    assert project.rules() == []


def test_edit_is_journalled(project):
    project.notes({"a.md": SWEEPING})
    before = project.snapshot()
    review(project, "e", editor="sed -i.bak s/always.wants/asked.for/")
    assert project.read("a.md") == "Leila asked.for blue charts."
    project.run("undo")
    assert project.snapshot() == before


@pytest.mark.parametrize("answers", [("f",), ("p", "p")], ids=["forget", "promote"])
def test_retiring(project, answers):
    project.notes({"a.md": SWEEPING})
    review(project, *answers)
    assert not (project.store / "a.md").exists()
    assert (project.root / "CLAUDE.md").exists() == (answers[0] == "p")


def test_forget_in_an_index_takes_only_that_line(project):
    project.notes({"MEMORY.md": f"- Invoices round half up.\n- {SWEEPING}\n"})
    review(project, "f")
    assert project.read("MEMORY.md") == "- Invoices round half up.\n"


@pytest.mark.parametrize("side", "12")
def test_the_user_picks_the_side_of_a_contradiction(project, side):
    file = project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes({"a.md": note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")})
    review(project, *{"1": "1", "2": "2f"}[side], editor="sed -i.bak s/30/90/")
    assert ("90" in file.read_text()) == (side == "1")
    assert (project.store / "a.md").exists() == (side == "1")
