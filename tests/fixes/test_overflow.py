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


def cured(project, index, lines):
    project.write(".memlint.yaml", f"limits: {{lines: {lines}}}\n")
    project.notes({"MEMORY.md": index})
    project.check(*FIX)
    assert "index-overflow" not in project.rules("--select", "index")
    return project.read("MEMORY.md")


def facts(many, name="rack"):
    return "".join(f"- `{name}{n}`\n" for n in range(many))


@pytest.mark.parametrize(
    ("hook", "many", "loaded"), [("short", 205, 184), ("`many words` in a row " * 11, 98, 85)], ids=["lines", "size"]
)
def test_a_loaded_line_moves_only_for_the_link_or_for_a_rule(project, hook, many, loaded):
    personal = [("feedback", hook), ("user", hook), ("rules", hook), ("project", "never on Fridays")]
    lines = listed(project, [*personal, *[("project", hook)] * many, *personal])
    before = project.snapshot()
    project.check(*FIX)
    index, store = project.read("MEMORY.md"), everything(project)
    assert project.rules("--select", "index,structure") == ["index-near-limit"]
    assert all(line in index for line in lines[: 4 + loaded] + lines[-4:])
    assert all(line in store for line in lines)
    fields = yaml.safe_load(project.read("other-notes.md").split("---\n")[1])
    assert fields.keys() == {"name", "description", "type", "moved_from"}
    project.run("undo")
    assert project.snapshot() == before


def test_headroom_comes_from_records_and_finished_work(project):
    diary = "".join(f"- 2026-03-{day:02}: we cleaned the yard.\n" for day in range(1, 9))
    log = "## Work log\n\n" + facts(6, "swept")
    finished = "".join(f"- Shelf {n} done.\n" for n in range(6))
    live = (
        "## Shop\n\n- 2026-02-01: we decided on 12 euros a mug.\n- Rule: two people lift the lid.\n"
        "- Correction: the kiln is gas-fired.\n- The gap is 3 mm (fixed, as of old).\n\n"
        "## Ports (checked in session 7)\n\n" + facts(12)
    )
    index = cured(project, f"## Yard\n\n{diary}{finished}\n{log}\n{live}", 40)
    assert live in index
    assert project.rules("--select", "index") == []
    assert sorted(path.name for path in project.store.iterdir()) == ["MEMORY.md", "finished-work.md"]


@pytest.mark.parametrize(
    "rule", ["Rule: two people lift the lid.", "**Correction:** it is gas-fired.", "Never run it."]
)
def test_a_rule_past_the_cut_comes_in(project, rule):
    index = cured(project, f"{facts(30)}- {rule}\n", 20)
    assert index == f"{facts(18)}- {rule}\n- [Other notes](other-notes.md)\n"


def test_a_correction_in_a_language_without_a_pack_comes_in(project):
    words = "De chef wil blauwe grafieken, omdat zij de andere kleuren op het scherm niet kan onderscheiden."
    project.write(f"{STORE}/kleur.md", note(words, kind="feedback"))
    assert "(kleur.md)" in cured(project, f"{facts(30)}- [Kleur](kleur.md)\n", 20)


def test_rules_that_cannot_all_load_go_behind_the_link_and_unload_nothing_more(project):
    rules = "".join(f"- Never open door {n}.\n" for n in range(30))
    assert cured(project, facts(25) + rules, 20) == facts(19) + "- [Other notes](other-notes.md)\n"


@pytest.mark.parametrize("heading", ["窑炉温度记录和釉料配方说明" * 12, "Claude"], ids=["long", "claude"])
def test_no_file_is_named_after_a_heading(project, heading):
    assert heading in cured(project, f"## Doors\n\n{facts(2, 'door')}\n## {heading}\n\n{facts(40)}", 20)
    assert sorted(path.name for path in project.store.iterdir()) == ["MEMORY.md", "other-notes.md"]


def test_a_footnote_stays_whole_wherever_it_is_used(project):
    footnote = "[^heat]: This holds for the gas kiln,\nand only in winter.\n\n    The other one is cooler.\n"
    index = f"## Kiln\n\n- It is hot.[^heat]\n\n## Racks\n\n{facts(30)}- It is warm.[^heat]\n\n## Notes\n\n{footnote}"
    cured(project, index, 24)
    users = [path.read_text() for path in project.store.iterdir() if ".[^heat]" in path.read_text()]
    assert [footnote in text for text in users] == [True, True]


def test_steps_and_wrapped_sentences_are_not_parted(project):
    steps = "## Firing\n\n" + "".join(f"{n}. `step{n}`\n" for n in range(1, 9))
    wrapped = "The glaze is mixed\n" + "and stirred\n" * 14 + "by hand.\n"
    cured(project, f"{facts(12)}\n{steps}", 20)
    assert steps in project.read("other-notes.md")
    cured(project, f"{facts(8)}\n{wrapped}", 20)
    assert wrapped in project.read("other-notes-2.md")


def test_a_later_cure_adds_to_the_same_file_under_no_earlier_heading(project):
    index = cured(project, f"{facts(12)}\n## Staging\n\n{facts(12, 'pod')}", 16)
    index = cured(project, f"{facts(9, 'lid')}{index}\n## Lifts\n\n{facts(9, 'lift')}", 16)
    assert index.endswith("\n- [Other notes](other-notes.md) — Staging\n")
    assert "- `lift8`" in project.read("other-notes.md")
    assert "- `pod11`\n\n# Other notes\n\n- `rack" in project.read("other-notes.md")


def test_a_dead_link_is_still_found_after_it_has_moved(project):
    cured(project, f"{facts(30)}- [Gone](gone.md) — the rota\n", 20)
    assert "gone.md" in project.read("other-notes.md")
    assert project.rules("--select", "structure") == ["dead-link"]


def test_finished_work_goes_first_and_a_later_cure_adds_to_the_same_archive(project):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    done = [("project", "the export shipped"), ("project", "merged on 2026-03-02")] * 8
    lines = listed(project, [("reference", "a fixed port")] * 17 + done + [("project", "how carts round")] * 5)
    project.check(*FIX)
    assert sorted(path.name for path in project.store.glob("[!nM]*")) == ["finished-work.md"]
    assert all(line in project.read("MEMORY.md") for line in lines[:17] + lines[-5:])

    later = {f"later{n}.md": note(f"Import {n}.", f"later{n}") for n in range(12)}
    added = "".join(f"- [{name[:-3]}]({name}) — DONE\n" for name in later)
    project.notes(later | {"MEMORY.md": project.read("MEMORY.md").replace(lines[0], lines[0] + added)})
    project.check(*FIX)
    assert sorted(path.name for path in project.store.glob("[!nMl]*")) == ["finished-work.md"]
    assert "(later11.md)" in project.read("finished-work.md")
    assert project.read("MEMORY.md").count("finished-work.md") == 1


def test_finished_work_is_offered_before_the_index_overflows(project):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    listed(project, [("project", "how carts round")] * 22 + [("project", "merged on 2026-03-02")] * 10)
    [finding] = project.findings("--select", "index")
    assert (finding["rule"], finding["fix"]["safety"]) == ("index-near-limit", "unsafe")
    project.check(*FIX)
    assert project.rules("--select", "index") == []
    assert project.read("MEMORY.md").count("how carts round") == 22


@pytest.mark.parametrize(
    "line",
    [
        "Deprecated aliases still work in shop {n}.",
        "Audit of shop {n} in CI: ✅",
        "Shop {n} has 38 shelves (11 done)",
        "Shop {n}: 11 shelves done, and the door is next",
        "| Shop {n} | done |",
    ],
)
def test_in_doubt_an_entry_is_not_finished_work(project, line):
    project.write(".memlint.yaml", "limits: {lines: 40}\n")
    head, bullet = ("| Shop | State |\n|---|---|\n", "") if line.startswith("|") else ("", "- ")
    project.notes({"MEMORY.md": head + "".join(f"{bullet}{line.format(n=n)}\n" for n in range(36))})
    [finding] = project.findings("--select", "index")
    assert (finding["rule"], finding["fix"]) == ("index-near-limit", None)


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


def test_the_link_names_the_sections_behind_it(project):
    sections = "".join(f"## Hall {n}b\n\n- `rack{n}`\n- `door{n}`\n\n" for n in range(30))
    index = cured(project, f"# Memory\n\n{sections}## Keys\n\n- **CRITICAL:** the lock jams.\n", 20)
    assert "the lock jams" in index
    assert index.endswith("; Hall 28b; Hall 29b\n")
    assert project.read("other-notes.md").endswith("\n\n## Hall 29b\n\n- `rack29`\n- `door29`\n")
    assert project.rules("--select", "structure") == []


def test_unlisted_notes_go_behind_the_same_link(project):
    project.write(".memlint.yaml", "limits: {lines: 100}\n")
    listed(project, [("project", "how carts round")] * 100)
    for n in range(12):
        project.write(f"{STORE}/loose{n}.md", note(f"Shelf {n}.", f"loose{n}"))
    project.check("--fix", "--unsafe-fixes", "--select", "index,structure")
    assert project.rules("--select", "index,structure") == ["index-near-limit"]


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
    assert "---\n\n# Depots\n\n" in project.read("other-notes.md")
    assert "## Tabriz\n\n### Racks\n\nTabriz:\n- Tabriz" in project.read("other-notes.md")
    left = project.findings("--select", "old-status")
    assert sum(1 + len(one["related"]) for one in left) >= sum(1 + len(one["related"]) for one in stale)
    assert all("2026-05-01" in finding["message"] for finding in left)
