"""A renamed project is told of the store that it left behind, and `adopt` brings that over."""

import json

import pytest
from conftest import note
from judging import CONFLICT, POLISH, SPEED, judge, judged

from memlint.agents.claude import store_name

LONG_AGO = "2026-01-05"
OPEN = "The ferry timetable import is still in progress, blocked on review."
FILES = ("feed/parse.py", "feed/fetch.py", "web/board.ts")
INDEX = "# Memory\n\n- [Ferries](ferries.md) — the import\n- [Fares](fares.md)\n"


def store_of(project, folder):
    return project.home / ".claude/projects" / store_name(folder) / "memory"


def fill(project, folder, text=OPEN):
    store = store_of(project, folder)
    for name, content in {"MEMORY.md": INDEX, "ferries.md": note(text), "fares.md": "Fares are in euros.\n"}.items():
        project.write(store / name, content, LONG_AGO)
    return store


def rename(project, name="project-two"):
    old, project.root = project.root, project.root.parent / name
    project.root.parent.mkdir(exist_ok=True)
    old.rename(project.root)
    return old


def contents(store):
    return {path.name: (path.read_bytes(), path.stat().st_mtime) for path in store.glob("*")}


def start_session(project):
    event = {"hook_event_name": "SessionStart", "source": "startup", "session_id": "s", "cwd": str(project.root)}
    return project.run("hook", stdin=json.dumps(event)).stdout


@pytest.mark.parametrize(
    ("name", "cited", "is_named"),
    [
        ("project-two", (), True),
        ("elsewhere/project", (), True),
        ("harbour", FILES, True),
        ("بندر", FILES, True),
        ("harbour", FILES[:1], False),
        ("projector", (), False),
        ("project-two", ("kiln/fire.py", "kiln/cool.py"), False),
    ],
)
def test_a_store_is_named_only_if_it_is_clearly_this_projects(project, name, cited, is_named):
    for file in FILES:
        project.write(file, "")
    old = fill(project, project.root, "See " + ", ".join(f"`{file}`" for file in cited))
    rename(project, name)
    done = project.check()
    assert done.returncode == 2
    assert [f"memlint adopt {old}" in said for said in (done.stderr, start_session(project))] == [is_named] * 2


def test_no_store_is_named_that_is_in_use_or_one_of_two_or_in_shared_output(project):
    for name in ("project-a", "project-b"):
        fill(project, project.root.with_name(name))
    assert "adopt" not in project.check().stderr
    project.root.with_name("project-a").mkdir()
    assert "project-b" in project.check().stderr
    assert "project-b" not in project.check("--output-format", "sarif").stderr
    project.write(project.home / ".codex/memories/MEMORY.md", "Releases are tagged by hand.\n")
    assert "project-b" in project.check().stdout
    fill(project, project.root)
    assert "adopt" not in project.check().stdout


def test_the_store_of_a_worktree_that_is_gone_is_no_sign_of_a_rename(project):
    fill(project, project.root / ".claude/worktrees/spike")
    assert "adopt" not in project.check().stderr


@pytest.mark.parametrize(("name", "cited", "is_named"), [("harbour", FILES, True), ("projector", (), False)])
def test_the_audit_knows_a_renamed_project_as_check_does(project, name, cited, is_named):
    for file in ("CLAUDE.md", *FILES):
        project.write(file, "")
    fill(project, project.root, "See " + ", ".join(f"`{file}`" for file in cited))
    rename(project, name)
    findings = json.loads(project.run("audit", "--output-format", "json").stdout)["findings"]
    [command] = [one["command"] for one in findings if one["rule"] == "stranded-store"]
    assert ("memlint adopt" in command) == is_named


@pytest.mark.parametrize("given", ["project", "store", "folder of the store"])
def test_adopt_copies_a_store_and_undo_takes_that_back(project, given):
    old = fill(project, project.root)
    before, path = contents(old), {"project": rename(project), "store": old}.get(given, old.parent)
    new = store_of(project, project.root)
    assert "+Fares are in euros." in project.run("adopt", path, "--diff").stdout and not new.exists()
    assert "Copied 2 notes" in project.run("adopt", path).stdout
    assert contents(new) == contents(old) == before
    assert "Copied 0 notes" in project.run("adopt", path).stdout
    project.run("undo")
    assert (contents(new), contents(old)) == ({}, before)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_adopt_overwrites_nothing_and_joins_the_indexes(project, line_end):
    old = fill(project, project.root)
    project.write(old / "MEMORY.md", f"---\nname: index\n---\n{INDEX}- {OPEN}\n", LONG_AGO)
    project.write(old / "map.png", b"\x89PNG")
    rename(project)
    new = store_of(project, project.root)
    index = "## Money\n\n- [Fares](fares.md) — in pounds\n"
    project.write(new / "MEMORY.md", index.replace("\n", line_end))
    project.write(new / "fares.md", "Fares are in pounds.\n")
    before = contents(new)
    for _ in range(2):
        said = project.run("adopt", old).stdout
        assert "fares.md" in said and "map.png" in said
        joined = f"{index}\n# Memory\n\n- [Ferries](ferries.md) — the import\n- {OPEN}\n"
        assert (new / "MEMORY.md").read_bytes().decode() == joined.replace("\n", line_end)
    assert contents(new)["fares.md"] == before["fares.md"]
    dated = [one["path"].rpartition("/")[2] for one in project.findings() if LONG_AGO in one["message"]]
    assert sorted(dated) == ["MEMORY.md", "ferries.md"]
    project.run("undo")
    assert contents(new) == before


def test_adopt_brings_ages_verdicts_and_known_secrets(project):
    project.write("CLAUDE.md", f"- {POLISH}\n")
    old = fill(project, project.root)
    project.write(old / "speed.md", note(SPEED, "speed"))
    project.write(old / "fares.md", "The fares password: Quince-4471-Tarn\n")
    assert len(judged(project, "--judge", judge(project, [CONFLICT]))) == 1
    project.write(old / "ferries.md", note(f"{OPEN}\n\nThe feed is XML."))
    project.write(old / "fares.md", "Type Quince-4471-Tarn there.\n")
    rename(project)
    assert "Quince" not in project.run("adopt", old, "--diff").stdout
    project.run("adopt", old)
    assert len(judged(project)) == 1
    assert LONG_AGO in project.findings("--select", "old-status")[0]["message"]
    assert project.rules("--select", "secret") == ["exposed-secret"]


@pytest.mark.parametrize(
    ("given", "said"), [("../nowhere", "is no store"), ("docs", "is no store"), (".", "this project")]
)
def test_adopt_refuses_what_is_no_other_store(project, given, said):
    fill(project, project.root)
    project.write("docs/guide.md", "A guide.\n")
    done = project.run("adopt", given)
    assert done.returncode == 2 and said in done.stderr
