"""Claims that the project's commits have overtaken, in committed memory and in auto memory."""

import json
import re

import pytest
from conftest import STORE, note

START, WRITTEN, LATER = "2026-11-02", "2026-12-07", "2026-12-14"
RULES = "already-done,lagging-summary,now-exists,old-version,since-replaced,reference"


def commit(project, subject, day, files=None):
    """A file given as None is deleted."""
    if not (project.root / ".git").exists():
        project.git("init", "-q", "-b", "main")
    for path, text in ({"app.py": f"print({list(subject.encode())})\n"} if files is None else files).items():
        if text is None:
            project.git("rm", "-q", path)
        else:
            project.write(path, text, day)
    project.git("add", "-A")
    project.git("commit", "-q", "--allow-empty", "-m", subject, day=day)


def findings(project, *flags):
    return project.findings("--select", RULES, *flags)


@pytest.fixture(params=["committed", "auto"])
def remember(request, project):
    """Writes a note on the day WRITTEN."""

    def write(text):
        if request.param == "committed":
            project.notes({"fact.md": note(text)}, WRITTEN)
            commit(project, "Update the notes", WRITTEN, {})
        else:
            store = project.home / ".claude/projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project.root)) / "memory"
            project.write(store / "fact.md", note(text), WRITTEN)
            project.write(store / "MEMORY.md", "- [Fact](fact.md)\n", WRITTEN)

    return write


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("The gift wrap option sits in pull request 88 and has not been merged.", "Offer gift wrap (#88)"),
        ("Gift wrap is PR #88. It has not been merged, so do not build on it.", "Offer gift wrap (#88)"),
        ("Until MR !88 is merged, wrap by hand.", "Merge branch 'wrap'\n\nSee merge request shop/web!88"),
        ("Issue #51 is still open.", "Offer gift wrap\n\nCloses #51"),
        ("Pull request #88 is still open.", "Offer gift wrap (#88)"),
        ("#88 still needs a review.", "Merge pull request #88 from ada/wrap"),
        ("Hold the release: we are waiting on PR #88.", "Merged PR 88: Offer gift wrap"),
        ("The branch `feat/gift-wrap` is unmerged.", "Merge branch 'feat/gift-wrap'"),
        ("پول ریکوئست 88 هنوز مرج نشده.", "Offer gift wrap (#88)"),
    ],
)
def test_a_later_commit_is_quoted(project, remember, text, subject):
    commit(project, "Open the shop", START)
    remember(text)
    assert not findings(project)
    commit(project, subject, LATER)
    [finding] = findings(project)
    assert finding["path"].endswith("fact.md")
    assert subject.splitlines()[0] in finding["message"]
    assert LATER in finding["message"]


@pytest.mark.parametrize(
    ("text", "subject", "day", "files"),
    [
        ("PR #8 awaits review.", "Offer gift wrap (#88)", LATER, None),
        ("SHOP-51 is in progress.", "SHOP-51 add the paper sizes", LATER, None),
        ("Issue #51 is still open.", "fix(#51): add the paper sizes (#60)", LATER, None),
        ("## Backlog\n\n- #13 Gift wrap", "Add the cart (#13)", START, None),
        ("The gift wrap needs no `app.py` changes.", "Add the cart", START, None),
        ("- 2026-12-01: reviewed PR #88, with the icons pending.", "Offer gift wrap (#88)", LATER, None),
        ("PR #88 is merged, and its icons are in progress.", "Offer gift wrap (#88)", LATER, None),
    ],
)
def test_a_commit_that_settles_nothing(project, remember, text, subject, day, files):
    commit(project, "Open the shop", START)
    if day < WRITTEN:
        commit(project, subject, day, files)
    remember(text)
    if day >= WRITTEN:
        commit(project, subject, day, files)
    assert not findings(project)


@pytest.mark.parametrize(
    ("text", "before", "after", "said"),
    [
        ("Call `wrapGift()` last.", "export function wrapGift() {}\n", "export function pack() {}\n", "is no longer"),
        ("`MAX_ITEMS` is 20.", "const MAX_ITEMS = 20;\n", "const MAX_ITEMS = 50;\n", "it is 50"),
    ],
)
def test_the_commit_that_changed_the_code_is_found_among_many(project, remember, text, before, after, said):
    for number in range(5):
        commit(project, "Open the shop", START, {"cart.js": f"{before}step({number})\n"})
    remember(text)
    assert not findings(project)
    commit(project, "Rework the cart", LATER, {"cart.js": after})
    changed = project.git("rev-parse", "--short=8", "HEAD").strip()
    for number in range(5):
        commit(project, "Tidy up", LATER, {"cart.js": f"{after}step({number})\n"})
    [finding] = findings(project)
    assert said in finding["message"]
    assert changed in finding["message"]
    assert findings(project, "--no-cache") == [finding]


def test_a_merge_that_was_reverted_settles_nothing(project, remember):
    commit(project, "Open the shop", START)
    remember("PR #88 awaits review.")
    commit(project, "Offer gift wrap (#88)", LATER)
    assert findings(project)
    commit(project, 'Revert "Offer gift wrap (#88)"', LATER)
    assert not findings(project)


def test_a_symbol_that_comes_back_is_no_longer_reported(project, remember):
    commit(project, "Open the shop", START, {"cart.py": "def wrap_gift(): ...\n"})
    remember("Call `wrap_gift()` last.")
    commit(project, "Drop wrapping", LATER, {"cart.py": "pass\n"})
    assert findings(project)
    commit(project, "Bring wrapping back", LATER, {"gifts.py": "def wrap_gift(): ...\n"})
    assert not findings(project)


def test_a_slash_command_that_was_deleted(project, remember):
    commands = {".claude/commands/restock.md": "Order more", ".claude/commands/audit.md": "Count the shelves"}
    commands[".claude/commands/label.md"] = "Print the labels"
    commit(project, "Open the shop", START, commands)
    remember("Run /restock on Mondays, then `/audit`, `/label` and `/compact`.")
    moved = {".claude/skills/audit/SKILL.md": "Count", ".claude/commands/shop/label.md": "Print the labels"}
    commit(project, "Remove /restock", LATER, dict.fromkeys(commands) | moved)
    [finding] = findings(project)
    assert finding["message"].startswith("The command /restock is gone")


def test_the_slash_commands_that_one_commit_deleted_are_one_finding(project):
    commands = {".claude/commands/restock.md": "Order more", ".claude/commands/label.md": "Print the labels"}
    commit(project, "Open the shop", START, commands)
    project.notes({"stock.md": note("Run /restock on Mondays."), "labels.md": note("Print with /label.")}, WRITTEN)
    commit(project, "Update the notes", WRITTEN, {})
    commit(project, "Tidy up", LATER, dict.fromkeys(commands))
    [finding] = findings(project)
    assert len(finding["related"]) == 1


def test_one_renamed_folder_is_one_finding_and_every_path_is_fixed(project):
    names = ("cart", "stock", "tax")
    commit(project, "Open the shop", START, {f"shop/{name}.py": f"{name} = 1\n" for name in names})
    project.notes({f"{name}.md": note(f"The {name} lives in `shop/{name}.py`.") for name in names}, WRITTEN)
    commit(project, "Update the notes", WRITTEN, {"CLAUDE.md": "- Start at `shop/cart.py`.\n"})
    project.git("mv", "shop", "store")
    commit(project, "Rename the package", LATER, {})
    [finding] = findings(project)
    assert len(finding["related"]) == len(names)
    [left] = findings(project, "--fix", "--unsafe-fixes")
    assert left["path"] == "CLAUDE.md"
    assert all(f"`store/{name}.py`" in project.read(f"{name}.md") for name in names)


def test_the_users_own_instructions_are_about_any_project(project):
    commit(project, "Open the shop", START, {"scripts/setup_env.sh": "true\n"})
    project.write(project.home / ".claude/CLAUDE.md", "- Run `scripts/setup_env.sh` first.\n", START)
    project.notes({"fact.md": note("Orders are numbered by year.")})
    commit(project, "Tidy up", LATER, {"scripts/setup_env.sh": None})
    assert not findings(project)


def test_the_status_field_overtakes_the_index(project):
    project.notes(
        {"MEMORY.md": "- [Gift wrap](wrap.md) — in progress\n", "wrap.md": "---\nstatus: done\n---\n\nPaper.\n"}
    )
    [finding] = findings(project)
    assert (finding["rule"], finding["path"]) == ("lagging-summary", f"{STORE}/MEMORY.md")


def test_a_secret_in_a_commit_subject_is_neither_shown_nor_kept(project, remember):
    secret = "ghp_" + "x7Kq2mZ9" * 4 + "Ab3d"
    commit(project, "Open the shop", START)
    remember("PR #88 awaits review.")
    commit(project, f"Use {secret} for the courier (#88)", LATER)
    [finding] = findings(project)
    assert secret not in json.dumps(finding)
    assert not any(secret.encode() in path.read_bytes() for path in project.home.rglob("*") if path.is_file())


def test_a_repository_without_commits(project):
    project.git("init", "-q")
    project.notes({"fact.md": note("PR #88 awaits review. There is no `src/wrap.py`. `MAX_ITEMS` is 20.")})
    assert not findings(project)


def test_a_value_that_only_a_note_calls_secret_is_masked_in_a_commit_subject(project, remember):
    secret = "Tq7vLm2xRb9Kd4"
    commit(project, "Open the shop", START)
    remember(f"PR #88 awaits review.\n\nThe courier's password: {secret}")
    commit(project, f"Sign in to the courier with {secret} (#88)", LATER)
    [finding] = findings(project)
    assert "Sign in to the courier" in finding["message"]
    assert secret not in json.dumps(finding)


def test_the_new_value_of_a_secret_setting_is_not_shown(project, remember):
    commit(project, "Open the shop", START, {"pay.py": 'COURIER_TOKEN = "demo"\n'})
    remember('`COURIER_TOKEN = "demo"` in the sandbox.')
    commit(project, "Go live", LATER, {"pay.py": 'COURIER_TOKEN = "bluewhale"\n'})
    assert "bluewhale" not in json.dumps(project.report())
    assert not any(b"bluewhale" in path.read_bytes() for path in project.home.rglob("*") if path.is_file())
