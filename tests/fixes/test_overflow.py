"""The fix that makes room in an index."""

import pytest
import yaml
from conftest import note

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
    assert "index-overflow" not in project.rules("--select", "index")
    assert project.rules("--select", "structure") == []
    assert all(line in index for line in lines[:4] + lines[-4:])
    assert all(line in store for line in lines)
    assert sum(line in index for line in lines) > 0.8 * len(lines)
    fields = yaml.safe_load(project.read("more-project-notes.md").split("---\n")[1])
    assert fields.keys() == {"name", "description", "type"}
    project.run("undo")
    assert project.snapshot() == before


def test_finished_work_goes_first_and_a_later_cure_adds_to_the_same_archive(project):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    done = [("project", "the export shipped"), ("feedback", "superseded by the style guide")] * 6
    lines = listed(project, [("reference", "a fixed port")] * 20 + done + [("project", "how carts round")] * 5)
    project.check(*FIX)
    assert sorted(path.name for path in project.store.glob("[!nM]*")) == ["finished-work.md"]
    assert all(line in project.read("MEMORY.md") for line in lines[:20] + lines[-5:])

    later = {f"later{n}.md": note(f"Import {n}.", f"later{n}") for n in range(8)}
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
    assert f"## Tools\n\n{above}\n\n- `tool" in project.read("more-facts.md")
    assert above in project.read("MEMORY.md")


def test_many_new_notes_are_listed_in_a_file(project):
    project.write(".memlint.yaml", "limits: {lines: 20}\n")
    sections = "".join(f"## Hall {n}b\n\n- `rack{n}`\n- `door{n}`\n\n" for n in range(30))
    project.notes({"MEMORY.md": f"# Memory\n\n{sections}## Keys\n\n- **CRITICAL:** the lock jams.\n"})
    project.check(*FIX)
    assert project.read("MEMORY.md").count("\n") <= 18
    assert "the lock jams" in project.read("MEMORY.md")
    assert "- [Hall 29b](hall-29b.md)\n" in project.read("more-facts.md")
    assert project.read("hall-29b.md").endswith("---\n\n## Hall 29b\n\n- `rack29`\n- `door29`\n")
    assert project.rules("--select", "structure") == []


def test_a_section_becomes_a_note_with_all_its_headings_and_its_findings(project):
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
    assert "- [Tabriz: Racks](tabriz-racks.md)\n" in project.read("MEMORY.md")
    assert "# Depots\n\n## Tabriz\n\n### Racks\n\nTabriz:\n- Tabriz" in project.read("tabriz-racks.md")
    left = project.findings("--select", "old-status")
    assert sum(1 + len(one["related"]) for one in left) >= sum(1 + len(one["related"]) for one in stale)
    assert all("2026-05-01" in finding["message"] for finding in left)
