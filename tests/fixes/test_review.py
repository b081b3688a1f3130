"""`memlint review`, through a real pseudo-terminal."""

import json
import os
import pty
import re
import select
import subprocess
import sys

import pytest
from conftest import STORE, TODAY, note

SWEEPING = "Leila always wants blue charts."
STATUS = note("The export is in progress, waiting for review.", "export")
WAITING = "kind: tokens\ncategory: stale\nmessage: It waits\noptions:\n  patterns: [[{LOWER: waiting}]]\n"


def review(project, *answers, editor="false", args=(), status=0):
    """Give each answer once a prompt shows. Returns all that the screen showed."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "memlint", "review", "--today", TODAY, *args]
    env = project.env | {"EDITOR": editor, "NO_COLOR": "1"}
    child = subprocess.Popen(command, cwd=project.root, env=env, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    screen, left = b"", list(answers)
    try:
        while select.select([ours], [], [], 120)[0] and (chunk := os.read(ours, 4096)):
            screen += chunk
            if screen.endswith((b"quit > ", b"back > ", b"): ")):
                os.write(ours, (left.pop(0) if left else "q").encode())
    except OSError:  # how Linux says that the other end has closed
        pass
    finally:
        os.close(ours)
    assert child.wait(60) == status, screen.decode()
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
    key = f"eec39c7ce6d37b7c68d7 {project.store / 'a.md'}"
    stored = {"version": 1, "kept": {key: {"day": "2026-12-01", "digest": "2a20b1634de236ecdcd9"}}}
    project.write(project.home / ".local/state/memlint/reviews.json", json.dumps(stored))
    assert project.report()["kept"] == 1


def test_narrow_reaches_the_index_line_too(project):
    project.notes({"MEMORY.md": "- [Charts](a.md) — always blue\n", "a.md": note(SWEEPING, "charts", "user")})
    review(project, "n", "for the sales deck\n")
    assert "blue charts (only for the sales deck).\n" in project.read("a.md")
    assert project.read("MEMORY.md") == "- [Charts](a.md) — always blue (only for the sales deck)\n"
    assert project.rules() == []


def test_edit_is_journalled(project):
    project.notes({"a.md": SWEEPING})
    before = project.snapshot()
    review(project, "e", editor="sed -i.bak s/always.wants/asked.for/")
    assert project.read("a.md") == "Leila asked.for blue charts."
    project.run("undo")
    assert project.snapshot() == before


@pytest.mark.parametrize("answers", ["fy", "ppy"], ids=["forget", "promote"])
def test_retiring(project, answers):
    project.notes({"a.md": SWEEPING})
    review(project, *answers)
    assert not (project.store / "a.md").exists()
    assert (project.root / "CLAUDE.md").exists() == (answers[0] == "p")


def test_an_index_loses_a_line_and_is_never_forgotten(project):
    project.notes({"MEMORY.md": "- Invoices round half up.\n- password: Quince!4417\n"})
    assert "is not a note" in review(project, "f", "d", "y")
    assert project.read("MEMORY.md") == "- Invoices round half up.\n"


def test_few_keys_show_and_the_rest_are_under_a_question_mark(project):
    project.notes({"a.md": STATUS}, "2026-09-01")
    project.env["COLUMNS"] = "500"
    few, every = (re.findall(r"\[(.)\] ", line) for line in review(project, "?").splitlines() if "[q]" in line)
    assert few == [*"feks?q"]
    assert set(every) == {*"fdksnpevq"}


def test_a_keep_is_a_change_that_undo_takes_back(project):
    project.notes({"a.md": STATUS}, "2026-09-01")
    review(project, "k")
    assert project.rules() == []
    assert project.run("undo").returncode == 0
    assert project.rules() == ["old-status"]


@pytest.mark.parametrize("called", [[f"{STORE}/a.md:2"], [f"{STORE}/b.md:1"], ["--finding", "0123456789abcdef0123"]])
def test_it_stops_if_the_finding_that_it_was_called_for_is_not_there(project, called):
    project.notes({"a.md": STATUS, "b.md": "Carts.\n"}, "2026-09-01")
    screen = review(project, args=called, status=2)
    assert "no finding" in screen
    assert "old-status" not in screen


@pytest.mark.parametrize("side", "12")
def test_the_user_picks_the_side_of_a_contradiction(project, side):
    file = project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes({"a.md": note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")})
    review(project, *{"1": "1", "2": "2fy"}[side], editor="sed -i.bak s/30/90/")
    assert ("90" in file.read_text()) == (side == "1")
    assert (project.store / "a.md").exists() == (side == "1")


def test_a_key_that_deletes_shows_what_will_go_and_can_be_called_off(project):
    project.notes({"a.md": note(SWEEPING, "chart-colours", "user")})
    before = project.snapshot()
    assert "-name: chart-colours" in review(project, "f", "b")
    assert project.snapshot() == before


def test_view_shows_the_whole_note_with_secrets_masked(project):
    project.notes({"a.md": "Carts.\n\n\n\npassword: Quince!4417\n"})
    screen = review(project, "v")
    assert "1 | Carts." in screen
    assert "Quince" not in screen


def test_back_and_undo(project):
    project.notes({"a.md": SWEEPING, "b.md": STATUS}, "2026-09-01")
    before = project.snapshot()
    screen = review(project, *"sbkfyuu")
    assert screen.count("1 of 2") == 3
    assert project.snapshot() == before
    assert len(project.rules()) == 2


def test_drop_takes_only_the_sentence(project):
    project.notes({"a.md": note(f"Charts are PNG files. {SWEEPING} They go in `out/`.", "charts", "user")})
    review(project, "d", "y")
    assert project.read("a.md") == note("Charts are PNG files. They go in `out/`.", "charts", "user")


def test_drop_takes_a_label_with_its_list(project):
    rest = "## Kiln\n\n- It is gas-fired.\n"
    rule = "kind: tokens\ncategory: stale\nmessage: Later\noptions:\n  patterns: [[{LOWER: someday}]]\n"
    project.write("own-rules/someday.yaml", rule)
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    project.notes({"MEMORY.md": f"{rest}\n**Someday:**\n- Buy clay.\n- Mend the door.\n"})
    assert "-- Mend the door." in review(project, "d", "y")
    assert project.read("MEMORY.md") == rest


def test_a_group_is_one_question_until_it_is_taken_apart(project):
    project.notes({"MEMORY.md": "- [A](a.md)\n"} | {f"{name}.md": f"Shelf {name}." for name in "abcde"})
    screen = review(project, *"ifyk")
    assert "forget 4 notes" in screen
    assert "1 changed, 1 kept" in screen
    assert len(list(project.store.iterdir())) == 5


def test_one_answer_for_all_findings_like_this_one(project):
    statuses = {f"{name}.md": STATUS.replace("export", name) for name in ("export", "redesign", "upgrade")}
    project.notes(statuses | {"a.md": "Carts."}, "2026-05-01")
    before = project.snapshot()
    assert "3 changed" in review(project, *"*fy", args=["--select", "stale"])
    assert project.read("MEMORY.md") == "- [a](a.md)\n"
    project.run("undo")
    assert project.snapshot() == before


@pytest.mark.parametrize("keys", ["m1y", "oy", "fy"])
def test_a_duplicate_is_merged_or_one_side_forgotten(project, keys):
    rule = "Write a down step for each database migration, and test it on a copy of the data."
    other = "Each database migration needs a down step, tested on a copy of the data."
    project.notes({"a.md": note(rule, "down-steps", "feedback"), "b.md": note(other, "rollbacks", "feedback")})
    [finding] = project.findings()
    review(project, *keys)
    [left] = project.store.glob("?.md")
    assert finding["path"].endswith(left.name) == (keys != "fy")
    assert (rule in left.read_text() and other in left.read_text()) == (keys == "m1y")
    assert project.rules() == []


@pytest.mark.parametrize("how", ["line", "fingerprint"])
def test_it_opens_on_the_finding_that_it_was_called_for(project, how):
    project.notes({"MEMORY.md": "- [A](gone.md) — carts\n- [B](lost.md) — taxes\n- password: Quince!4417\n"})
    [finding] = project.findings("--select", "secret")
    called = {"line": [f"{STORE}/MEMORY.md:2"], "fingerprint": ["--finding", finding["fingerprint"]]}[how]
    review(project, "d", "y", args=called)
    assert len(project.read("MEMORY.md").splitlines()) == 2
    assert ("taxes" if how == "line" else "password") not in project.read("MEMORY.md")


def test_a_users_rule_of_contradictions_needs_no_other_side(project):
    rule = "kind: tokens\ncategory: contradiction\nseverity: warning\nsummary: Says teal\nmessage: It says teal\n"
    project.write("own-rules/teal.yaml", rule + "options:\n  patterns: [[{LOWER: teal}]]\n")
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    project.notes({"a.md": "The logo is teal.\n"})
    assert "1 kept" in review(project, "k")


def test_a_judges_cure_is_shown_then_taken_with_one_key(project):
    old, new = "The kiln is fired on Mondays.", "The kiln is fired on Fridays."
    project.notes({"kiln.md": f"- Wear gloves.\n- {old}\n"})
    fault = {"kind": "stale", "file": "kiln.md", "quote": old, "cure": new}
    answer = project.write(project.home / "answer", json.dumps({"faults": [fault], "suspicions": {}}))
    before = project.snapshot()
    project.check("--judge", f"cat > /dev/null; cat '{answer}'", "--fix", "--unsafe-fixes")
    assert project.snapshot() == before
    screen = review(project, "c")
    assert screen.index(f"+- {new}") < screen.index("[c]")
    assert project.read("kiln.md") == f"- Wear gloves.\n- {new}\n"
    project.run("undo")
    assert project.snapshot() == before


def test_a_dead_link_can_go_while_its_text_stays(project):
    project.notes({"MEMORY.md": "- [Rota](gone.md) — https://example.com/rota\n"})
    review(project, "a", "y")
    assert project.read("MEMORY.md") == "- Rota — https://example.com/rota\n"


def test_it_shows_the_help_and_breaks_lines_between_words(project):
    project.notes({"a.md": STATUS}, "2026-09-01")
    project.env["COLUMNS"] = "500"
    wide = review(project)
    project.env["COLUMNS"] = "50"
    narrow = review(project)
    assert "= help: " in wide
    assert narrow.split() == wide.split()
    assert max(len(line.removesuffix("quit")) for line in narrow.splitlines()) <= 50


def test_a_dropped_index_line_does_not_come_back_from_the_description(project):
    words = "The export is in progress, waiting for review"
    notes = {"MEMORY.md": f"- [Export](a.md) — {words}\n", "a.md": note("It writes CSV.", "export", description=words)}
    project.notes(notes, "2026-05-01")
    project.write("own-rules/waiting.yaml", WAITING)
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    review(project, "d", "y", args=["--select", "waiting", f"{STORE}/MEMORY.md:1"])
    assert project.read("MEMORY.md") == "- [a](a.md)\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Tea.\n§\n{} Jars.\n§\nClay.", "Tea.\n§\nJars.\n§\nClay."),
        ("Tea.\n§\n{}\n§\nClay.", "Tea.\n§\nClay."),
        ("{}\n§\nClay.", "Clay."),
        ("Tea.\n§\n{}", "Tea."),
        ("- {}\n§\nClay.\n§\nJars.", "Clay.\n§\nJars."),
        ("Tea.\n§\n## {}\nJars.\n§\nClay.", "Tea.\n§\nClay."),
    ],
)
def test_drop_neither_joins_entries_of_hermes_nor_leaves_an_empty_one(project, before, after):
    file = project.write(project.home / ".hermes/memories/MEMORY.md", before.format("The export is waiting."))
    project.write("own-rules/waiting.yaml", WAITING)
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    review(project, "d", "y", args=["--select", "waiting", str(file)])
    assert file.read_text() == after
