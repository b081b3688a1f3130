import pytest
from conftest import STORE, note

RULE = "Write a down step for each migration.\n\n**Why:** A rollback once took a night."


@pytest.fixture
def store(project):
    project.notes({"down.md": note(RULE, "reversible-migrations", "feedback"), "b.md": "Carts. See [[down]].\n"})
    return project


@pytest.mark.parametrize("name", ["down", "down.md", f"{STORE}/down.md", "Reversible migrations"])
def test_forget_removes_the_note_and_its_line_and_the_links_to_it(store, name):
    before = store.snapshot()
    assert store.run("forget", name).returncode == 0
    assert store.read("b.md") == "Carts.\n"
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


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Carts.\n\nRelated: [[down]], [[up]]\n", "Carts.\n"),
        ("Carts.\n\nRelated: [[down]], [[c]], [[up]].\n", "Carts.\n\nRelated: down, [[c]], up.\n"),
        ("Carts. See [[down]] for details.\n", "Carts.\n"),
        ("See [[down]] (the staging port is 5433).\n", "See down (the staging port is 5433).\n"),
        ("See [[c]] and [[down]] (it is off).\n", "See [[c]] and down (it is off).\n"),
        ("## Shop\n\n## [[down]]\n\nIt takes an hour.\n", "## Shop\n\n## down\n\nIt takes an hour.\n"),
        ("- Carts\n- [[down]]\n  - is slow\n", "- Carts\n- down\n  - is slow\n"),
        ("See [[down]] (never on Fridays).\n", "See down (never on Fridays).\n"),
        ("Carts round up (see [[down]]). Always.\n", "Carts round up (see down). Always.\n"),
        ("The [[down|rollback rule]] covers carts.\n", "The rollback rule covers carts.\n"),
        ("Carts follow [the steps](down.md#one).\r\n", "Carts follow the steps.\r\n"),
        ("Carts. See `down.md`.\n\nRun `cat down.md` first.\n", "Carts.\n\nRun `cat down.md` first.\n"),
        ("[Never deploy on Fridays](down.md).\n", "Never deploy on Fridays.\n"),
        ("سبد خرید گرد می‌شود. مرتبط: [[down]]\n", "سبد خرید گرد می‌شود.\n"),
    ],
)
def test_forget_takes_many_notes_and_mends_the_links_to_them(project, text, mended):
    project.notes({"down.md": RULE, "up.md": "Taxes.\n", "b.md": text, "c.md": "Refunds.\n"})
    assert project.run("forget", "down", f"{STORE}/up.md", "down.md").returncode == 0
    assert project.read("b.md") == mended
    assert project.read("MEMORY.md") == "- [b](b.md)\n- [c](c.md)\n"


def test_forget_lists_a_note_that_only_the_forgotten_one_led_to(project):
    notes = {"hub.md": "Carts are taxed as [[tax]] says.\n", "tax.md": "Half up.\n", "loose.md": "Refunds.\n"}
    project.notes(notes | {"MEMORY.md": "- [Hub](hub.md)\n"})
    project.run("forget", "hub")
    assert project.read("MEMORY.md") == "- [tax](tax.md)\n"


def test_forget_names_a_link_in_an_instruction_file_and_leaves_it(store):
    file = store.write("CLAUDE.md", f"Read [this]({STORE}/down.md).\n")
    assert "Still linked from CLAUDE.md:1" in store.run("forget", "down").stdout
    assert "down.md" in file.read_text()


@pytest.mark.parametrize("command", ["forget down", "merge b down", "promote down"])
def test_diff_shows_the_change_and_writes_nothing(store, command):
    before = store.snapshot()
    assert "-Write a down step" in store.run(*command.split(), "--diff").stdout
    assert store.snapshot() == before
    assert "nothing to undo" in store.run("undo").stderr


def test_merge_adds_the_other_note_whole_and_repoints_the_links(project):
    other = "Write a down step for each migration. Test it, as [[down]] says.\n\n## Staging\n\n1. Dump.\n2. Restore."
    notes = {
        "down.md": note(RULE, "down"),
        "old/steps.md": note(other, "Rollback steps", description="Only for the billing schema"),
        "b.md": "Carts follow [[steps]] and [the list](old/steps.md).\n",
    }
    project.notes(notes)
    before = project.snapshot()
    assert project.run("merge", "down", "steps").returncode == 0
    added = f"\n# Rollback steps\n\nOnly for the billing schema\n\n{other.replace('[[down]]', 'down')}\n"
    assert project.read("down.md") == notes["down.md"] + added
    assert project.read("b.md") == "Carts follow [[down]] and [the list](down.md).\n"
    assert project.read("MEMORY.md") == "- [down](down.md)\n- [b](b.md)\n"
    project.run("undo")
    assert project.snapshot() == before


@pytest.mark.parametrize(
    ("kept", "other", "heading"),
    [
        ("# Staging\n\nThe port is 5432.\n", "# Production\n\nThe port is 5432.\n", ""),
        (
            "Deploy by hand. Never do this on Fridays.\n",
            "Drop old tables. Never do this on Fridays.\n",
            "# production\n\n",
        ),
        ("```yaml\ndb:\n  pool: 5\n```\n", "```yaml\ndb:\npool: 5\n```\n", "# production\n\n"),
        ("The port is 5432.\n", "The port is 5432.\n", "# production\n\n"),
        ("# Staging\n\nThe port is 5432.\n", "    indented: code\n", "# production\n\n"),
    ],
)
def test_merge_keeps_what_only_looks_the_same(project, kept, other, heading):
    project.notes({"staging.md": kept, "production.md": other})
    project.run("merge", "staging", "production")
    assert project.read("staging.md") == f"{kept}\n{heading}{other}"


def test_merge_carries_the_fields_and_the_index_line_with_its_heading(project):
    index = "- [A](a.md)\n\n## Night shift\n\n- [Lids come first](b.md) — see [the rota](https://example.com/rota)\n"
    project.notes({"MEMORY.md": index, "a.md": "Kilns.\n", "b.md": "---\nname: Jars\nshop: Lisbon\n---\nWipe it.\n"})
    project.run("merge", "a", "b")
    line = "Night shift: Lids come first — see [the rota](https://example.com/rota)"
    assert project.read("a.md") == f"Kilns.\n\n# Jars\n\n{line}\n\nshop: Lisbon\n\nWipe it.\n"


@pytest.mark.parametrize("names", ["ab", "ba"])
@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("---\nstatus: superseded\n---\nTaxes.\n", "`status: superseded`"),
        ("---\nexpires: 2028-01-01\n---\nTaxes.\n", "`expires: 2028-01-01`"),
        ("<!-- memlint-disable secret -->\nTaxes.\n", "`memlint-disable secret`"),
        ("Read [the table][1].\n\n[1]: https://example.com/taxes\n", "link label"),
    ],
)
def test_merge_refuses_what_would_reach_over_the_other_note(project, names, text, reason):
    project.notes({"a.md": "Read [the list][1].\n\n[1]: https://example.com/carts\n", "b.md": text})
    before = project.snapshot()
    assert reason in project.run("merge", *names).stderr
    assert project.snapshot() == before


def test_merge_gives_an_unlisted_note_the_line_of_the_other(project):
    project.notes({"MEMORY.md": "- [A](a.md)\n", "a.md": "Carts round up.\n", "b.md": "Carts round up.\n"})
    project.run("merge", "b", "a")
    assert project.read("MEMORY.md") == "- [A](b.md)\n"


def test_merge_refuses_what_would_leak(project):
    project.notes({"a.md": "Carts.\n", "mine.md": "Taxes.\n"})
    project.write(".gitignore", "mine.md\n")
    project.commit()
    before = project.snapshot()
    assert "ignores the other" in project.run("merge", "a", "mine").stderr
    assert "another note" in project.run("merge", "a", "a.md").stderr
    assert project.snapshot() == before


@pytest.mark.parametrize("flags", [(), ("--diff",)])
def test_a_move_names_the_finding_that_it_leaves_and_no_older_one(project, flags):
    rule = "kind: tokens\ncategory: stale\nseverity: warning\nmessage: It waits\npaths: [a.md]\n"
    project.write("own-rules/waiting.yaml", rule + "options:\n  patterns: [[{LOWER: waiting}]]\n")
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    project.notes({"a.md": "Carts.\n", "b.md": "The export is waiting.\n", "c.md": "password: Quince!4417\n"})
    assert project.rules() == ["exposed-secret"]
    done = project.run("merge", "a", "b", *flags)
    [line] = [line for line in (done.stdout + done.stderr).splitlines() if "New finding" in line]
    assert "a.md:5 [waiting]" in line
