"""The fix that makes room in an index."""

import pytest
import yaml
from conftest import STORE, note

FIX = ("--fix", "--unsafe-fixes", "--select", "index")


def listed(project, entries, heading="# Memory\n\n## Notes\n\n"):
    """Each entry is the type of a note and the hook of its line."""
    notes = {f"n{n}.md": note(f"Topic {n}.", f"n{n}", kind) for n, (kind, _) in enumerate(entries)}
    lines = [f"- [N{n}](n{n}.md) — {hook}\n" for n, (_, hook) in enumerate(entries)]
    project.notes(notes | {"MEMORY.md": heading + "".join(lines)}, "2026-05-01")
    return lines


def everything(project):
    return "".join(path.read_text() for path in project.store.iterdir())


@pytest.mark.parametrize(("hook", "many"), [("short", 205), ("`many words` in a row " * 11, 98)], ids=["lines", "size"])
def test_few_whole_lines_move_and_no_correction_does(project, hook, many):
    personal = [("feedback", hook), ("user", hook), ("rules", hook), ("project", "never on Fridays")]
    lines = listed(project, [*personal, *[("project", hook)] * many, *personal])
    before = project.snapshot()
    project.check(*FIX)
    index, store = project.read("MEMORY.md"), everything(project)
    assert project.rules("--select", "index") == []
    assert project.rules("--select", "structure") == []
    assert all(line in index for line in lines[:4] + lines[-4:])
    assert all(line in store for line in lines)
    assert sum(line in index for line in lines) > len(lines) * 2 / 3
    fields = yaml.safe_load(project.read("more-project-notes.md").split("---\n")[1])
    assert fields.keys() == {"name", "description", "type", "moved_from"}
    project.run("undo")
    assert project.snapshot() == before


def test_finished_work_goes_first_and_a_later_cure_adds_to_the_same_archive(project):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    done = [("project", "the export shipped"), ("feedback", "superseded by the style guide")] * 8
    lines = listed(project, [("reference", "a fixed port")] * 17 + done + [("project", "how carts round")] * 5)
    project.check(*FIX)
    assert sorted(path.name for path in project.store.glob("[!nM]*")) == ["finished-work.md"]
    assert all(line in project.read("MEMORY.md") for line in lines[:17] + lines[-5:])

    later = {f"later{n}.md": note(f"Import {n}.", f"later{n}") for n in range(12)}
    added = "".join(f"- [{name[:-3]}]({name}) — DONE\n" for name in later)
    project.notes(later | {"MEMORY.md": project.read("MEMORY.md").replace(lines[0], lines[0] + added)})
    project.check(*FIX)
    assert sorted(path.name for path in project.store.glob("[!nMl]*")) == ["finished-work.md"]
    assert "(later0.md)" in project.read("finished-work.md")
    assert project.read("MEMORY.md").count("finished-work.md") == 1


def test_finished_work_is_offered_before_the_index_overflows(project):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    listed(project, [("project", "how carts round")] * 22 + [("project", "merged on 2026-03-02")] * 10)
    [finding] = project.findings("--select", "index")
    assert (finding["rule"], finding["fix"]["safety"]) == ("index-near-limit", "unsafe")
    project.check(*FIX)
    assert project.rules("--select", "index") == []
    assert project.read("MEMORY.md").count("how carts round") == 22


@pytest.mark.parametrize("title", ["# Never run these in production", "**Dangerous in production**"])
def test_rules_are_never_unloaded(project, title):
    index = f"{title}\n\n" + "".join(f"- `purge --shard {n}`\n" for n in range(210))
    project.notes({"MEMORY.md": index})
    project.check(*FIX)
    assert project.read("MEMORY.md") == index


@pytest.mark.parametrize(
    "above", ["**Lisbon**", "These clear customer data.", "> In Lisbon.", "<details><summary>Lisbon</summary>"]
)
def test_what_introduces_a_list_goes_along_with_its_items(project, above):
    project.write(".memlint.yaml", "limits: {lines: 50}\n")
    project.notes({"MEMORY.md": f"## Tools\n\n{above}\n\n" + "".join(f"- `tool{n}`\n" for n in range(55))})
    project.check(*FIX)
    assert f"## Tools\n\n{above}\n\n- `tool" in everything(project).replace(project.read("MEMORY.md"), "")
    assert above in project.read("MEMORY.md")


def test_small_sections_go_together_and_their_line_names_them(project):
    project.write(".memlint.yaml", "limits: {lines: 20}\n")
    sections = "".join(f"## Hall {n}b\n\n- `rack{n}`\n- `door{n}`\n\n" for n in range(30))
    project.notes({"MEMORY.md": f"# Memory\n\n{sections}## Keys\n\n- **CRITICAL:** the lock jams.\n"})
    project.check(*FIX)
    assert project.rules("--select", "index") == []
    assert sorted(path.name for path in project.store.iterdir()) == ["MEMORY.md", "more-facts.md"]
    assert "the lock jams" in project.read("MEMORY.md")
    assert project.read("MEMORY.md").endswith("; Hall 28b; Hall 29b\n")
    assert project.read("more-facts.md").endswith("\n\n## Hall 29b\n\n- `rack29`\n- `door29`\n")
    assert project.rules("--select", "structure") == []


def test_a_large_section_gets_a_note_of_its_own(project):
    project.write(".memlint.yaml", "limits: {lines: 30}\n")
    racks = "## Cold racks (2026-03-02) — basement\n\n" + "".join(f"- `rack{n}`\n" for n in range(26))
    project.notes({"MEMORY.md": f"{racks}\n## Doors\n\n- `north`\n\n## Lifts\n\n- `east`\n"})
    project.check(*FIX)
    assert project.read("cold-racks.md").endswith(f"---\n\n{racks}")
    assert "- [Cold racks](cold-racks.md)\n- [More facts](more-facts.md) — Doors; Lifts\n" in project.read("MEMORY.md")


def test_unlisted_notes_do_not_use_up_the_room_that_was_made(project):
    project.write(".memlint.yaml", "limits: {lines: 100}\n")
    listed(project, [("project", "how carts round")] * 100)
    for n in range(12):
        project.write(f"{STORE}/loose{n}.md", note(f"Shelf {n}.", f"loose{n}"))
    project.check("--fix", "--unsafe-fixes", "--select", "index,structure")
    assert project.rules("--select", "index,structure") == []


def test_sections_move_with_all_their_headings_and_their_findings(project):
    towns = ["Lisbon", "Osaka", "Quito", "Perth", "Accra", "Tabriz"]
    status = "- The export for {} is still in progress, waiting for review.\n"
    sections = "".join(f"## {town}\n\n### Racks\n\n{town}:\n" + f"- {town}\n" * 3 + "\n" for town in towns)
    sections += "".join(f"## Work in {town}\n\n{status.format(town)}\n" for town in towns)
    project.write(".memlint.yaml", "limits: {lines: 50}\n")
    project.notes({"MEMORY.md": "# Depots\n\n## User preferences\n\n- Short answers.\n\n" + sections}, "2026-05-01")
    project.commit("2026-05-01")
    stale = project.findings("--select", "old-status")
    assert stale
    project.check(*FIX)
    project.commit()
    assert "index-overflow" not in project.rules("--select", "index")
    assert "Short answers" in project.read("MEMORY.md")
    assert "; Tabriz; Work in Lisbon;" in project.read("MEMORY.md")
    assert "---\n\n# Depots\n\n" in project.read("more-facts.md")
    assert "## Tabriz\n\n### Racks\n\nTabriz:\n- Tabriz" in project.read("more-facts.md")
    left = project.findings("--select", "old-status")
    assert sum(1 + len(one["related"]) for one in left) >= sum(1 + len(one["related"]) for one in stale)
    assert all("2026-05-01" in finding["message"] for finding in left)
