"""The user is told when no judge has read the notes, and a judge can mark what is finished."""

import json

import pytest
from conftest import STORE
from judging import judge, judged

UNREAD = "No judge has read"
DIARY = "# Loom\n\n- Warp before you weave.\n\n## Diary\n\n- The red runner went out.\n- The blue shawl went out.\n"


@pytest.fixture
def loom(project):
    project.notes({f"n{n}.md": f"Spool{n} hangs on peg{n}, beside the window and over the bench.\n" for n in range(10)})
    project.commit()
    return project


def test_the_text_report_ends_with_the_line_until_a_judge_has_read_most(loom):
    for _ in ("fresh", "cached"):
        assert loom.check().stdout.splitlines()[-1].startswith(f"{UNREAD} these notes")
    assert UNREAD not in loom.check("--judge", judge(loom)).stdout
    for number in range(8):
        loom.write(
            f"{STORE}/n{number}.md", f"Spool{number} lies in drawer{number}, under the bench and behind the door.\n"
        )
        if number == 0:
            assert UNREAD not in loom.check().stdout
    assert "% of these notes as they are now" in loom.check().stdout.splitlines()[-1]


@pytest.mark.parametrize(
    "flags",
    [
        ["--pre-commit"],
        ["--select", "secret"],
        *(["--output-format", name] for name in ("concise", "json", "sarif", "github", "gitlab", "markdown")),
    ],
)
def test_no_other_output_has_the_line(loom, flags):
    done = loom.check(*flags)
    assert done.returncode in (0, 1)
    assert UNREAD not in done.stdout + done.stderr


def test_the_hook_suggests_the_skill_to_the_user_once(loom):
    def start(session):
        event = {"hook_event_name": "SessionStart", "session_id": session, "source": "startup", "cwd": str(loom.root)}
        return loom.run("hook", stdin=json.dumps(event)).stdout

    assert "review my memory" in json.loads(start("one"))["systemMessage"]
    assert start("two") == ""


def test_a_finished_heading_stands_for_the_entries_that_were_under_it_then(project):
    project.notes({"MEMORY.md": DIARY, "dyes.md": "Madder gives a warm red.\n"})
    project.write("CLAUDE.md", f"@{STORE}/MEMORY.md\n")
    finished = [{"file": "MEMORY.md", "quote": "## Diary"}, {"file": "dyes.md", "quote": "Madder gives a warm red."}]
    assert "only an index" in project.check("--judge", judge(project, finished=finished)).stderr
    project.write(f"{STORE}/MEMORY.md", f"{DIARY}- The green rug is on the loom.\n")
    [found] = judged(project)
    assert (found["rule"], found["severity"]) == ("judged-finished", "info")
    assert [(cure["kind"], cure["line"]) for cure in found["cure"]] == [("archive", 7), ("archive", 8)]
    assert found["message"].endswith("2 entries with nothing left to act on; archiving saves about 1 token a session")
