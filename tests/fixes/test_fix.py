import pytest
import yaml
from conftest import note

RULE = "Write a down step for each database migration, and test it on a copy."


def test_lists_an_unlisted_note_and_keeps_every_other_byte(project):
    index = "\ufeff# Notes\r\n\r\nSome prose.  \r\n\r\n## Shop\r\n\r\n* [A](a.md): carts"
    project.notes({"MEMORY.md": index, "a.md": "Carts.", "b.md": note("Taxes.", "taxes", description="How tax rounds")})
    (project.store / "MEMORY.md").chmod(0o640)
    before = project.snapshot()
    assert project.check("--fix").returncode == 0
    assert project.read("MEMORY.md") == index + "\r\n\r\n## More notes\r\n\r\n- [taxes](b.md) — How tax rounds"
    assert {path: state[1:] for path, state in project.snapshot().items()} == {p: s[1:] for p, s in before.items()}


def test_a_dead_link_is_dropped_and_never_pointed_at_another_note(project):
    project.notes({"MEMORY.md": "- [A](a.md)\n- [Gone](gone.md)\n", "a.md": "Carts.", "b.md": "Taxes."})
    assert sorted(project.rules()) == ["dead-link", "unlisted-note"]
    project.check("--fix")
    assert project.read("MEMORY.md") == "- [A](a.md)\n- [b](b.md)\n"
    assert project.read("b.md") == "Taxes."


@pytest.mark.parametrize(
    ("line", "unlinked"),
    [
        ("- [Rota](gone.md) — https://example.com/rota\r\n", "- Rota — https://example.com/rota\r\n"),
        ("- [Never deploy on Fridays](gone.md)\n", "- Never deploy on Fridays\n"),
        ("- [Gone](gone.md)\n  - port 8443\n", "- Gone\n  - port 8443\n"),
        ("- Refunds follow [the tax table](gone.md)\n", "- Refunds follow the tax table\n"),
    ],
)
def test_a_dead_link_with_text_of_its_own_loses_only_the_link_and_only_when_asked(project, line, unlinked):
    project.notes({"MEMORY.md": "- [A](a.md) — carts\n" + line, "a.md": "Carts."})
    before = project.snapshot()
    assert "fix (--fix --unsafe-fixes): remove the link and keep the line" in project.check("--fix").stdout
    assert project.snapshot() == before
    assert project.check("--fix", "--unsafe-fixes").returncode == 0
    assert project.read("MEMORY.md") == "- [A](a.md) — carts\n" + unlinked
    project.run("undo")
    assert project.snapshot() == before


@pytest.mark.parametrize("line", ['- [Gone](gone.md "Needs the VPN") — staging\n', "- [A](a.md) — and refunds\n"])
def test_a_line_that_says_more_than_its_link_stays(project, line):
    project.notes({"MEMORY.md": "- [A](a.md) — carts\n" + line, "a.md": "Carts."})
    before = project.snapshot()
    project.check("--fix", "--unsafe-fixes")
    assert project.snapshot() == before


def test_of_two_lines_for_a_note_the_fuller_stays(project):
    project.notes({"MEMORY.md": "- [A](a.md)\n- [A](a.md) — carts\n- [A](a.md) — carts\n", "a.md": "Carts."})
    project.check("--fix")
    assert project.read("MEMORY.md") == "- [A](a.md) — carts\n"


@pytest.mark.parametrize("value", ["Ticket #12 explains the retry limit", 'It\'s the "retry" ticket #12 in C:\\queue'])
def test_quotes_a_value_and_changes_nothing_else(project, value):
    project.notes({"a.md": note("Three tries.", "retry", description=value)})
    project.check("--fix")
    head, body = project.read("a.md").split("---\n")[1:]
    assert yaml.safe_load(head) == {"name": "retry", "description": value, "type": "project"}
    assert body == "\nThree tries.\n"
    assert project.rules() == []


def test_a_copy_of_a_note_or_of_a_fact_is_left_to_a_person(project):
    repeats = "- Restart the queue worker.\n- Tabs.\n- Restart the queue worker.\n"
    project.notes({"a.md": note(RULE, "down"), "b.md": note(RULE, "down"), "c.md": repeats})
    before = project.snapshot()
    assert "repeated-statement" in project.rules("--fix", "--unsafe-fixes")
    assert project.snapshot() == before


def test_dates_a_relative_time_by_git_and_the_note_stays_old(project):
    project.notes({"a.md": "The load test runs tomorrow morning. The report follows next week.\n"}, "2026-10-01")
    project.commit("2026-10-01")
    project.check("--fix")
    dated = "The load test runs tomorrow morning (2026-10-02). The report follows next week (as of 2026-10-01).\n"
    assert project.read("a.md") == dated
    project.commit()
    assert "2026-10-01" in project.findings("--select", "stale")[0]["message"]


@pytest.mark.parametrize(
    ("text", "dated"),
    [
        ("負荷テストは明日中に実施する予定です。", "負荷テストは明日中に実施する予定です。"),
        ("負荷テストは来週末に実施する予定です。", "負荷テストは来週末に実施する予定です。"),
        ("負荷テストは今週はじめに実施する予定です。", "負荷テストは今週はじめに実施する予定です。"),
        ("負荷テストは明日から実施する予定です。", "負荷テストは明日 (2026-10-02)から実施する予定です。"),
    ],
)
def test_no_date_is_put_inside_a_word(project, text, dated):
    project.notes({"a.md": f"{text}\n"}, "2026-10-01")
    project.commit("2026-10-01")
    project.check("--fix")
    assert project.read("a.md") == f"{dated}\n"


@pytest.mark.parametrize("history", ["none", "edited", "shallow"])
def test_no_date_is_added_when_the_day_of_writing_is_unsure(project, history):
    project.notes({"a.md": "The load test of the cart service runs tomorrow.\n"}, "2026-10-01")
    if history != "none":
        project.commit("2026-10-01")
    if history == "edited":
        project.notes({"a.md": "The load test of the basket service runs tomorrow.\n"}, "2026-10-20")
        project.commit("2026-10-20")
    if history == "shallow":
        project.write(".git/shallow", project.git("rev-parse", "HEAD"))
    assert [(found["rule"], found["fix"]) for found in project.findings()] == [("relative-time", None)]


def test_unsafe_fixes_wait_for_their_flag_and_can_be_undone(project):
    project.notes({"b.md": "---\nexpires: 2026-06-01\n---\nUse the spare host.\n"})
    before = project.snapshot()
    project.check("--fix")
    assert project.snapshot() == before
    project.check("--fix", "--unsafe-fixes")
    assert [path.name for path in project.store.iterdir()] == ["MEMORY.md"]
    assert project.read("MEMORY.md") == ""
    assert project.run("undo").returncode == 0
    assert project.snapshot() == before


@pytest.mark.parametrize(("text", "follows"), [("The plan is in", True), ("Still to do:", False)])
def test_follows_a_rename_but_not_in_unfinished_work(project, text, follows):
    project.notes({"a.md": f"{text} `tasks/export.md`\n"})
    project.write("tasks/export.md", "Export the ledger.")
    project.commit("2026-12-01")
    (project.root / "tasks/done").mkdir()
    project.git("mv", "tasks/export.md", "tasks/done/export.md")
    project.commit()
    [finding] = project.findings("--select", "reference")
    assert "tasks/done/export.md" in finding["message"]
    assert ("may be done" in finding["message"]) != follows
    project.check("--fix", "--unsafe-fixes")
    assert ("tasks/done/export.md" in project.read("a.md")) == follows


def test_diff_writes_nothing_and_masks_secrets(project):
    project.notes({"a.md": note("password: Quince!4417", "a", description="Ticket #12")})
    before = project.snapshot()
    done = project.check("--diff")
    assert done.returncode == 1
    assert '+description: "Ticket #12"' in done.stdout
    assert "Quince" not in done.stdout + done.stderr
    assert project.snapshot() == before
    assert not list(project.home.rglob("journal"))


def test_diff_masks_a_secret_that_only_another_note_labels(project):
    index = "- [b](b.md) — Noor logs in with Vd4wP9sLq2Rk.\n- [gone](gone.md)\n"
    project.notes({"MEMORY.md": index, "b.md": "password: Vd4wP9sLq2Rk\n"})
    assert "Noor logs in with •••" in project.check("--diff").stdout


def test_a_file_whose_lines_end_in_cr_keeps_them(project):
    project.notes({"a.md": note("Three tries.", description="Ticket #12").replace("\n", "\r")})
    project.check("--fix")
    assert project.read("a.md") == note("Three tries.", description='"Ticket #12"').replace("\n", "\r")


def test_nothing_outside_the_store_and_no_other_encoding_is_rewritten(project):
    cut = note("Café.", "a", description="Ticket #12")
    project.notes({"MEMORY.md": "- [A](a.md)\n- [B](b.md)\n- [C](../../docs/c.md)\n", "b.md": cut.encode("latin-1")})
    project.write("docs/c.md", cut)
    (project.store / "a.md").symlink_to(project.write("docs/a.md", cut))
    before = project.snapshot()
    project.check("--fix", "--unsafe-fixes")
    assert project.snapshot() == before


def test_a_symlinked_store_stays_a_symlink(project):
    project.write("notes/MEMORY.md", "")
    project.write("notes/a.md", "Carts.")
    project.store.parent.mkdir()
    project.store.symlink_to(project.root / "notes")
    project.check("--fix")
    assert project.store.is_symlink()
    assert project.read("MEMORY.md") == "- [a](a.md)\n"
