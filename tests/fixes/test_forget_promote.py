import pytest
from conftest import STORE, note

RULE = "Write a down step for each migration.\n\n**Why:** A rollback once took a night."
ITEM = "- Write a down step for each migration.\n\n  **Why:** A rollback once took a night.\n"


@pytest.fixture
def store(project):
    project.notes({"down.md": note(RULE, "reversible-migrations", "feedback"), "b.md": "Carts. See [[down]].\n"})
    return project


@pytest.mark.parametrize("name", ["down", "down.md", f"{STORE}/down.md", "Reversible migrations"])
def test_forget_removes_the_note_and_its_line_and_reports_links(store, name):
    before = store.snapshot()
    assert f"Still linked from {STORE}/b.md:1" in store.run("forget", name).stdout
    assert not (store.store / "down.md").exists()
    assert store.read("MEMORY.md") == "- [b](b.md)\n"
    store.run("undo")
    assert store.snapshot() == before


@pytest.mark.parametrize("name", ["README.md", "CLAUDE.md", f"{STORE}/MEMORY.md", "nothing", "../home"])
def test_forget_takes_only_notes(store, name):
    store.write("README.md", "# Shop\n")
    store.write("CLAUDE.md", "Be brief.\n")
    before = store.snapshot()
    assert "is not a note" in store.run("forget", name).stderr
    assert store.snapshot() == before


def test_forget_asks_which_of_two(store):
    store.write(".claude/agent-memory/tester/down.md", "Another.")
    done = store.run("forget", "down")
    assert done.returncode == 2
    assert "tester/down.md" in done.stderr


def test_forget_keeps_a_line_that_also_lists_another_note(store):
    store.write(f"{STORE}/MEMORY.md", "- [Down](down.md), [Carts](b.md)\n")
    store.run("forget", "down")
    assert store.read("MEMORY.md") == "- Down, [Carts](b.md)\n"


def test_forget_takes_a_link_and_not_its_target_and_any_bytes(store):
    target = store.write("docs/shared.md", "Shared.\n")
    (store.store / "link.md").symlink_to(target)
    store.write(f"{STORE}/latin.md", "Café".encode("latin-1"))
    before = store.snapshot()
    assert [store.run("forget", name).returncode for name in ("link", "latin")] == [0, 0]
    assert store.snapshot().keys() == before.keys() - {store.store / "link.md", store.store / "latin.md"}
    store.run("undo")
    store.run("undo")
    assert store.snapshot() == before


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_promote_goes_under_a_fitting_heading(store, newline):
    start, rest = "# Shop\n\n## Migrations\n\n- Keep them small.\n", "\n## Style\n\n- Tabs.\n"
    file = store.write("CLAUDE.md", (start + rest).replace("\n", newline))
    before = store.snapshot()
    assert 'under "Migrations"' in store.run("promote", "down").stdout
    assert file.read_bytes().decode() == (start + ITEM + rest).replace("\n", newline)
    assert not (store.store / "down.md").exists()
    store.run("undo")
    assert store.snapshot() == before


def test_promote_never_joins_a_list_of_bans(store):
    file = store.write("CLAUDE.md", "## Migrations\n\nNever:\n- edit an old one\n")
    store.run("promote", "down")
    assert file.read_text().endswith("- edit an old one\n\n## Working rules\n\n" + ITEM)


def test_promote_keeps_agents_md_loaded(store):
    store.write("AGENTS.md", "Be brief.\n")
    store.run("promote", "down", "--local")
    assert (store.root / "CLAUDE.local.md").read_text() == "@AGENTS.md\n\n## Working rules\n\n" + ITEM
    store.run("promote", "b")
    assert "Carts." in (store.root / "AGENTS.md").read_text()
    assert not (store.root / "CLAUDE.md").exists()


def test_promote_refuses_a_secret_and_a_link_out_of_the_project(store):
    store.write(f"{STORE}/b.md", "password: Quince!4417\n")
    outside = store.write(store.home / "elsewhere.md", "Mine.\n")
    before = store.snapshot()
    assert "holds a secret" in store.run("promote", "b").stderr
    assert store.snapshot() == before
    (store.root / "CLAUDE.md").symlink_to(outside)
    assert "leads out" in store.run("promote", "down").stderr
    assert outside.read_text() == "Mine.\n"
