"""Where a project keeps its stores, and what loads them."""

import json

import pytest
from conftest import TODAY, note

from memlint.agents.claude import store_name


def loaded(project, **how):
    return json.loads(project.run("loaded", "--output-format", "json", **how).stdout)


def stores(project, **how):
    return {store["path"]: store for store in loaded(project, **how)["stores"] if store["exists"]}


def write_store(project, folder):
    project.write(f"{folder}/MEMORY.md", "- [Tides](tides.md)\n")
    project.write(f"{folder}/tides.md", "Tides come from the buoy.\n")


def structure(project, *paths, **how):
    return project.findings("--select", "structure", *paths, **how)


@pytest.mark.parametrize("committed", [True, False])
def test_the_other_places_where_memory_is_committed(project, committed):
    indexed = ["memory/agents/planner", "memory/agents/writer", ".claude/projects/-srv-shop/memory"]
    plain = ["docs/claude-memory", ".memory", ".gemini/memory"]
    for folder in indexed:
        write_store(project, folder)
    for folder in plain:
        project.write(f"{folder}/tides.md", "Tides come from the buoy.\n")
    project.write("memory/agents/cache/pool.py", "")
    if committed:
        project.commit()
    assert sorted(stores(project)) == sorted(indexed + plain)


def test_a_superproject_finds_the_stores_of_its_submodules(project):
    library = project.root.parent / "library"
    for folder in (".claude/memory", "notes/team-memory"):
        write_store(project, library / folder)
    for command in (("init", "-q"), ("add", "-A"), ("commit", "-qm", "Start")):
        project.git(*command, cwd=library)
    project.commit()
    for path in ("charts", "vendor/theirs"):
        project.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, path)
    assert sorted(stores(project)) == ["charts/.claude/memory", "charts/notes/team-memory"]


@pytest.mark.parametrize("paths", [(), (".claude/agent-memory",)])
def test_a_stray_index_does_not_merge_the_subagents_stores(project, paths):
    for name in ("planner", "writer"):
        write_store(project, f".claude/agent-memory/{name}")
    project.write(".claude/agent-memory/MEMORY.md", "- [Fees](fees.md)\n")
    project.commit()
    report = project.report("--select", "structure", *paths)
    assert [store["notes"] for store in report["stores"]] == [1, 1, 0]
    assert [finding["rule"] for finding in report["findings"]] == ["dead-link", *["unloaded-store"] * 2]
    assert len(report["findings"][1]["related"]) + len(report["findings"][2]["related"]) == 1


def test_a_note_that_a_sibling_index_names_is_not_unlisted(project):
    write_store(project, ".claude/agent-memory/planner")
    project.write(".claude/agent-memory/planner/fees.md", "Fees are in euros.\n")
    assert len(structure(project)) == 1
    project.write(".claude/agent-memory/writer/MEMORY.md", "- Prices: see planner/fees.md\n")
    assert not structure(project)


def test_a_note_that_its_subagents_prompt_names_is_not_unlisted(project):
    write_store(project, ".claude/agent-memory/planner")
    project.write(".claude/agent-memory/planner/fees.md", "Fees are in euros.\n")
    project.write(".claude/agents/planner.md", "---\nname: planner\n---\n\nRead `fees.md` in your memory first.\n")
    assert not structure(project)


def test_many_unlisted_notes_are_one_finding_and_working_papers_are_info(project):
    notes = {f"{name}.md": note(f"The {name} is red.") for name in ("buoy", "crane", "gate", "flag")}
    project.notes({"MEMORY.md": "- A fact\n", "scratch/idea.md": "An idea.\n", **notes})
    found = [(finding["severity"], len(finding["related"])) for finding in structure(project)]
    assert found == [("warning", 3), ("info", 0)]


def test_a_subfolder_with_its_own_index_lacks_only_one_line(project):
    write_store(project, ".claude/memory")
    write_store(project, ".claude/memory/port")
    [finding] = structure(project)
    assert finding["path"].endswith("port/MEMORY.md") and not finding["related"]


def test_a_dead_link_that_git_explains_says_so_and_stays(project):
    project.notes({"MEMORY.md": "- [Home](private_home.md)\n- [Car](private_car.md)\n"})
    project.write(".gitignore", "private_*\n")
    project.commit()
    [finding] = structure(project)
    assert "git ignores" in finding["message"] and finding["severity"] == "warning"
    project.check("--fix", "--unsafe-fixes")
    assert not project.git("status", "--short")


def test_a_link_to_a_file_at_the_root_or_in_the_main_checkout_is_not_dead(project):
    index = "- [Design](design.md)\n- [Home](home.md)\n- [Fees](fees.md)\n"
    project.notes({"MEMORY.md": index, "home.md": "Works from home.\n", "fees.md": "Fees are in euros.\n"})
    project.write("design.md", "The design.\n")
    project.write(".gitignore", "home.md\n")
    project.commit()
    worktree = project.root.parent / "branch"
    project.git("worktree", "add", "-q", worktree)
    assert not structure(project, cwd=worktree)
    for checkout in (worktree, project.root):
        (checkout / ".claude/memory/fees.md").unlink()
    assert [finding["line"] for finding in structure(project, cwd=worktree)] == [3]


@pytest.mark.parametrize(
    ("link", "said"), [("project_tide_table.md", "did you mean project_tide-tables.md?"), ("project_fees.md", "exist")]
)
def test_a_dead_link_suggests_the_nearest_note_without_a_line(project, link, said):
    notes = dict.fromkeys(("project_tide-tables.md", "project_gear.md", "project_fee.md"), "A fact.\n")
    project.notes({"MEMORY.md": f"- [A]({link})\n- [Fee](project_fee.md)\n", **notes})
    [finding] = project.findings("--select", "dead-link")
    assert finding["message"].endswith(said)


def test_a_second_frontmatter_block_stays_out_of_the_index(project):
    project.notes({"MEMORY.md": "- A fact\n", "kiln.md": "---\nuid: 7\n---\n\n" + note("It is electric.", "oven")})
    project.check("--fix")
    assert project.read("MEMORY.md") == "- A fact\n- [kiln](kiln.md)\n"


def test_a_cut_that_leaves_enough_is_info(project):
    project.notes({"tides.md": note("Text.", description="Tides come from the buoy, " * 7 + "as in PR #4")})
    assert [finding["severity"] for finding in structure(project)] == ["info"]


def test_skills_are_instructions_that_do_not_load_at_start(project):
    for top in (project.root, project.home):
        project.write(top / ".claude/skills/release/SKILL.md", "Tag before you publish.\n")
        project.write(top / ".claude/skills/release/checklist.md", "Not the skill itself.\n")
    assert [(file["at_start"], file["tokens"]) for file in loaded(project)["instructions"]] == [(False, 0)] * 2
    assert "2 skills" in project.run("loaded").stdout


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("CLAUDE.md", "@.claude/memory/MEMORY.md\n"),
        (".claude/CLAUDE.md", "Start from [the index](memory/MEMORY.md).\n"),
        (".claude/hooks/start.sh", "cat .claude/memory/MEMORY.md\n"),
    ],
)
def test_a_committed_store_is_loaded_only_if_something_leads_to_it(project, name, text):
    write_store(project, ".claude/memory")
    project.write("CLAUDE.md", "Watch the memory of the worker.\n")
    assert "Nothing loads this store" in project.run("loaded").stdout
    assert stores(project)[".claude/memory"]["tokens"] == 0
    project.write(name, text)
    store = stores(project)[".claude/memory"]
    assert (store["unloaded"], store["tokens"]) == (None, 5)
    assert ("Loaded at start" in project.run("loaded").stdout) == text.startswith("@")


def test_the_store_of_a_subagent_that_is_gone_is_named(project):
    for name in ("planner", "writer", "kit-tester"):
        write_store(project, f".claude/agent-memory/{name}")
    project.write(".claude/agents/team/plan.md", "---\r\nname: planner\r\nmemory: project\r\n---\r\nPlan.\r\n")
    project.write(".claude/settings.json", json.dumps({"enabledPlugins": {"kit@market": True}}))
    assert [store["unloaded"] for store in stores(project).values()] == [None, None, "no subagent is called writer"]
    audit = json.loads(project.run("audit", "--today", TODAY, "--output-format", "json").stdout)
    [finding] = [finding for finding in audit["findings"] if finding["rule"] == "unloaded-store"]
    [hint] = project.findings("--select", "unloaded-store")
    assert "writer" in finding["message"] and "on this machine" in hint["message"]
    assert (hint["severity"], finding["severity"]) == ("info", "warning")


def test_tokens_are_given_by_file_and_count_only_what_loads(project):
    project.write("CLAUDE.md", "Read .claude/memory/MEMORY.md first.....")
    project.write(".claude/rules/api.md", "---\npaths: api/**\n---\nVersion every route.\n")
    project.notes({"MEMORY.md": "- a\n" * 300})
    project.write(".serena/memories/a.md", "Text.\n")
    [session] = loaded(project)["sessions"]
    assert session["files"] == [
        {"path": "CLAUDE.md", "tokens": 10},
        {"path": ".claude/memory/MEMORY.md", "tokens": 200},
    ]
    assert "starts with about 210 tokens" in project.run("loaded").stdout


@pytest.mark.parametrize("place", ["../branch", ".claude/worktrees/branch"])
def test_a_worktrees_store_is_not_stranded(project, place):
    project.commit()
    worktree = (project.root / place).resolve()
    project.git("worktree", "add", "-q", worktree)
    for folder in (worktree, project.root.parent / "gone"):
        write_store(project, project.home / ".claude/projects" / store_name(folder) / "memory")
    audit = json.loads(project.run("audit", "--today", TODAY, "--output-format", "json").stdout)
    assert [store["path"].endswith("gone/memory") for store in audit["stores"] if store["stranded"]] == [True]


def test_the_path_of_another_store_loads_nothing(project):
    write_store(project, ".claude/memory")
    project.write("CLAUDE.md", "Run /memory to open ~/.claude/projects/shop/memory/MEMORY.md, or see src/memory/.\n")
    assert stores(project)[".claude/memory"]["unloaded"]


def test_a_store_saved_on_windows_gives_the_same_findings(project):
    index = "- [Fees](port\\Fees.md)\n- `tide_*.md`\n- gone.md: lost\n- [Cafe](cafe\u0301.md)\n"
    notes = dict.fromkeys(("port/fees.md", "tide_a.md", "caf\xe9.md", "stray.md"), "A fact.\n</invoke>\n")
    results = []
    for start, line_end in (("", "\n"), ("\ufeff", "\r\n")):
        project.notes(
            {name: start + text.replace("\n", line_end) for name, text in (notes | {"MEMORY.md": index}).items()}
        )
        results.append([(one["rule"], one["line"], len(one["related"])) for one in structure(project)])
    assert results[0] == results[1] == [("unlisted-note", 1, 0), ("debris", 2, 3)]
