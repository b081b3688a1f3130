"""Which stores are found, what binds them, and what is never read."""

import json
import os
from datetime import date
from pathlib import Path

import pytest

from memlint.agents.claude import store_name
from memlint.agents.instructions import glob_matches
from memlint.agents.search import Search
from memlint.model import Environment, Limits
from memlint.stores.discover import find_stores, private_store

NOTE = "---\nname: deploys\ntype: project\n---\nDeploys go through staging.\n"
PRIVATE = "Words from outside the repository."


def environment(project, cwd=None):
    return Environment(cwd or project.root, project.home, project.env, date.min)


def sites(project, *paths, cwd=None):
    return find_stores([Path(path) for path in paths], environment(project, cwd), Limits())


def found(project, *paths, cwd=None):
    return [os.path.relpath(site.path, project.root) for site in sites(project, *paths, cwd=cwd) if site.exists]


def store(project, folder):
    project.write(f"{folder}/MEMORY.md", "- [Deploys](deploys.md)\n")
    return project.write(f"{folder}/deploys.md", NOTE).parent


def auto(project):
    return project.home / ".claude/projects" / store_name(project.root) / "memory"


def names(sources):
    return [source.name for source in sources]


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.symlink_to(target)


@pytest.mark.parametrize("committed", [True, False])
def test_finds_every_store_of_a_project_and_no_sample(project, committed):
    own = [".claude/agent-memory/a", ".claude/agent-memory-local/b", "api/.claude/agent-memory/c", ".claude-memory"]
    own += [".agents/memory", "docs/agent-notes"]
    samples = ["tests/fixtures/x/.claude/memory", "examples/memory", "vendor/x/.claude-memory", "app-template/memory"]
    for folder in (*own, *samples, auto(project), project.home / ".claude/agent-memory/mine"):
        store(project, folder)
    for name in ("docs/MEMORY.md", "docs/heap.md", "src/memory/MEMORY.md", "src/memory/a.c", "src/memory/b.c"):
        project.write(name, "How the allocator works.\n")
    if committed:
        project.commit()
    first, second, *rest = found(project)
    assert (project.root / first).resolve() == auto(project) and second.endswith("agent-memory/mine")
    assert sorted(rest) == sorted(own)


def test_a_subfolder_finds_the_stores_of_its_checkout(project):
    store(project, ".claude/memory")
    project.write("src/a.py", "")
    project.commit()
    assert found(project, cwd=project.root / "src") == found(project, "src") == [".claude/memory"]


def test_a_named_subproject_stands_for_its_own_stores(project):
    store(project, ".claude/memory")
    store(project, "examples/shop/.claude/memory")
    project.write("examples/shop/CLAUDE.md", "Use tabs.\n")
    project.commit()
    [site] = sites(project, "examples/shop")
    assert site.path == project.root / "examples/shop/.claude/memory" and names(site.instructions) == ["CLAUDE.md"]
    assert not sites(project)[1].instructions


def test_a_symlinked_store_or_note_is_found_once(project):
    link(auto(project), store(project, ".claude/memory"))
    link(project.store / "alias.md", "deploys.md")
    link(project.store / "again", ".")
    [site] = sites(project)
    assert (site.path, site.kind, names(site.notes)) == (project.store, "auto", ["deploys.md"])
    assert len(sites(project, auto(project), project.store, ".")) == 1


def test_a_file_gives_its_whole_store(project):
    store(project, ".claude/memory")
    deep = store(project, ".claude/memory/topics") / "deploys.md"
    [site] = sites(project, deep, project.store / "MEMORY.md")
    assert site.path == project.store and site.named and site.only == {deep, project.store / "MEMORY.md"}
    assert names(site.notes) == ["deploys.md", "topics/MEMORY.md", "topics/deploys.md"]
    assert not sites(project, deep, project.store)[0].only


@pytest.mark.parametrize("name", ["CLAUDE.md", ".claude/rules/style.md", "docs/imported.md", "api/CLAUDE.md"])
def test_an_instruction_file_gives_the_stores_it_binds(project, name):
    store(project, ".claude/memory")
    file = project.write(name, "Use tabs.\n")
    project.write("CLAUDE.md", "See `x` and @docs/imported.md\n")
    project.commit()
    site = sites(project, name)[-1]
    assert (site.path, site.only) == (project.store, {file})
    assert file in [source.path for source in site.instructions]


def test_any_other_file_is_a_store_of_one_note(project):
    store(project, ".claude/memory")
    file = project.write("facts.txt", "Likes tea.\n")
    [site] = sites(project, "facts.txt")
    assert (site.path, site.indexed, site.index, names(site.notes)) == (file, False, None, ["facts.txt"])


@pytest.mark.parametrize("parent", [".claude/agent-memory", "copies"])
def test_a_folder_of_stores(project, parent):
    folders = [store(project, f"{parent}/{name}") for name in "ab"]
    assert [site.path for site in sites(project, parent)] == folders


def test_a_named_store_is_bound_by_its_own_project_only(project):
    mine = project.write("CLAUDE.md", "Use tabs.\n")
    theirs = project.write("../other/CLAUDE.md", "Use spaces.\n").resolve()
    for folder, expected in [
        (auto(project), [mine]),
        ("../other/.claude/memory", [theirs]),
        ("../loose", []),
        (project.home / ".claude/projects/-elsewhere/memory", []),
        (project.home / ".claude/agent-memory/reviewer", []),
    ]:
        [site] = sites(project, store(project, folder))
        assert [source.path for source in site.instructions] == expected


def test_an_audit_can_bind_a_private_store_to_a_project(project):
    project.write("CLAUDE.md", "Use tabs.\n")
    search = Search(environment(project, project.home), Limits())
    site = private_store(search, store(project, auto(project)), project.root)
    assert site == sites(project)[0]._replace(neighbours=()) and site.instructions


def test_later_instructions_carry_their_scope(project):
    project.write(".claude/rules/web.md", "---\r\npaths:\r\n  - 'web/*.{ts,tsx}'\r\n  - ui/** # too\r\n---\r\nRule.")
    project.write("api/CLAUDE.md", "Rule.\n")
    project.write("old/CLAUDE.md", "Rule.\n")
    project.write(".claude/settings.json", json.dumps({"claudeMdExcludes": ["**/{old,older}/CLAUDE.md"]}))
    project.commit()
    scopes = [(source.at_start, source.scope) for source in sites(project)[0].instructions]
    assert scopes == [(False, ("web/*.{ts,tsx}", "ui/**")), (False, ("api/**",))]


def test_an_imported_note_stays_a_note(project):
    store(project, ".claude/memory")
    project.write("CLAUDE.md", "@.claude/memory/MEMORY.md\n@.claude/memory/deploys.md\n")
    site = sites(project)[1]
    assert names(site.instructions) == ["CLAUDE.md"] and site.notes[0].at_start


def test_only_a_bare_date_is_a_log(project):
    project.notes({"2026-03-01.md": "Shipped.\n", "2026-03-01-freeze.md": "Frozen.\n"})
    roles = {note.name: note.role for note in sites(project)[1].notes}
    assert roles == {"2026-03-01.md": "log", "2026-03-01-freeze.md": "note"}


def test_a_glob_with_many_stars_and_braces_ends():
    assert not glob_matches("**/" * 200 + "{a,b}" * 40 + "*a" * 40 + "x", Path("/a" * 30))


# Other agents


def test_serena_and_cline(project):
    for name in (".serena/memories/api/auth.md", "memory-bank/progress.md", ".clinerules/style.md", "CLAUDE.md"):
        project.write(name, "Text.\n")
    _, serena, cline = sites(project)
    assert (serena.agent, serena.indexed, names(serena.notes)) == ("serena", False, ["api/auth.md"])
    assert (cline.agent, cline.indexed, names(cline.instructions)) == ("cline", False, [".clinerules/style.md"])
    assert [site.agent for site in sites(project, "memory-bank", ".serena/memories/api/auth.md")] == ["cline", "serena"]


def test_openclaw(project):
    project.write("MEMORY.md", "- a fact\n" * 2500)
    for name in ("SOUL.md", "memory/2026-03-01-trip.md", "skills/x/SKILL.md"):
        project.write(name, "Text.\n")
    for paths in ((), (".",), ("memory",), ("MEMORY.md",), ("SOUL.md",), ("memory/2026-03-01-trip.md",)):
        site = sites(project, *paths)[-1]
        assert (site.agent, site.indexed, names(site.instructions)) == ("openclaw", False, ["SOUL.md"])
        assert [note.role for note in site.notes] == ["log"] and site.load.truncated
    project.write(project.home / ".openclaw/openclaw.json", '{"agents": {"defaults": {"bootstrapMaxChars": 30000}}}')
    assert not sites(project)[-1].load.truncated


def test_gemini(project):
    mine, _ = (store(project, project.home / f".gemini/tmp/{name}/memory") for name in ("shop", "other"))
    project.write(mine.parent / ".project_root", str(project.root))
    project.write("GEMINI.md", "Use tabs.\n")
    for site in (*sites(project)[1:], *sites(project, mine)):
        assert (site.path, site.agent, site.indexed, names(site.instructions)) == (mine, "gemini", True, ["GEMINI.md"])


# A repository cannot make memlint read outside it


@pytest.fixture
def outside(project):
    project.write("../outside/MEMORY.md", PRIVATE)
    return project.write("../outside/diary.md", PRIVATE).resolve().parent


@pytest.mark.parametrize(
    ("name", "target"),
    [
        (".claude/memory/leak.md", "diary.md"),
        (".claude/memory/MEMORY.md", "diary.md"),
        (".claude/memory/more", "."),
        (".claude/memory", "."),
        (".claude/agent-memory/reviewer", "."),
        (".claude/agent-memory", ".."),
        (".claude/rules", "."),
        (".serena/memories", "."),
        ("memory", "."),
        ("CLAUDE.md", "diary.md"),
        ("MEMORY.md", "diary.md"),
        ("api/CLAUDE.md", "diary.md"),
    ],
)
def test_a_symlink_does_not_lead_out(project, outside, name, target):
    project.write("SOUL.md", "Be kind.\n")
    project.write("MEMORY.md" if name == "memory" else "README.md", "- a\n")
    link(project.root / name, outside / target)
    project.commit()
    for paths in ((), (".",), *([(name,)] if name.endswith(".md") else [])):
        result = sites(project, *paths)
        assert PRIVATE not in repr(result)
        assert "problem='outside'" in repr(result) or any(site.withheld for site in result)


def test_a_loop_or_a_long_chain_of_links_hides_no_way_out(project, outside):
    link(project.store / "loop", "loop")
    link(project.store / "out", outside / "diary.md")
    link(project.store / "behind-loop.md", "loop/../out")
    for n in range(1100):
        link(project.store / f"hop{n}", f"hop{n + 1}")
    link(project.store / "chain.md", "hop0")
    assert [note.problem for note in sites(project)[1].notes] == ["unreadable", "unreadable"]


def test_imports_stay_inside_and_out_of_git(project, outside):
    project.write("CLAUDE.md", f"@../outside/diary.md @{outside}/diary.md @link.md @.git/config\n")
    link(project.root / "link.md", outside / "diary.md")
    project.commit()
    assert names(sites(project)[0].instructions) == ["CLAUDE.md"]


@pytest.mark.parametrize("name", ["settings.json", "settings.local.json"])
def test_a_store_that_committed_settings_point_out_is_withheld_until_named(project, outside, name):
    project.write(f".claude/{name}", json.dumps({"autoMemoryDirectory": str(outside)}))
    project.commit()
    [site] = sites(project)
    assert site.path == outside and name in site.withheld and PRIVATE not in repr(site)
    [site] = sites(project, ".", outside)
    assert site.index.text == PRIVATE and site.project == project.root and not site.withheld


def test_local_settings_that_are_a_link_to_a_committed_file_are_not_trusted(project, outside):
    project.write("config/settings.local.json", json.dumps({"autoMemoryDirectory": str(outside)}))
    link(project.root / ".claude", "config")
    project.commit()
    assert sites(project)[0].withheld


def test_the_users_own_settings_and_store_lead_anywhere(project, outside):
    project.commit()
    link(auto(project) / "diary.md", outside / "diary.md")
    assert sites(project)[0].notes[0].text == PRIVATE
    project.write(".claude/settings.local.json", json.dumps({"autoMemoryDirectory": str(outside)}))
    assert sites(project)[0].index.text == PRIVATE


def test_auto_memory_linked_into_the_repository_is_confined_to_it(project, outside):
    link(auto(project), store(project, ".claude/memory"))
    link(project.store / "leak.md", outside / "diary.md")
    assert [note.problem for note in sites(project)[0].notes] == ["", "outside"]


# Bad files


def test_bad_files_are_named_and_the_rest_is_read(project):
    good = "\ufeffA line.\r\nA stray \0 in a line of text.\r\n"
    project.notes({"good.md": good, "latin.md": b"ok\ncaf\xe9", "wide.md": "text".encode("utf-16")})
    project.notes({"image.md": b"\x89PNG\0\0\x01", "zeros.md": bytes(64), "big.md": "x" * (2**20 + 1)})
    os.mkfifo(project.store / "pipe.md")
    os.mkfifo(project.root / "CLAUDE.md")
    os.mkfifo(project.root / ".claude/settings.json")
    link(project.store / "loop.md", "loop.md")
    link(project.store / "dangling.md", "gone.md")
    site = sites(project)[1]
    assert {note.name: note.problem for note in site.notes} == {
        "good.md": "",
        "latin.md": "encoding",
        "wide.md": "encoding",
        "image.md": "binary",
        "zeros.md": "binary",
        "big.md": "size",
        "pipe.md": "special",
        "loop.md": "unreadable",
        "dangling.md": "unreadable",
    }
    assert all(note.text == good or (note.detail and not note.text) for note in site.notes)
    assert [(source.problem, source.at_start) for source in site.instructions] == [("special", False)]


def test_an_index_may_be_larger_than_a_note(project):
    project.notes({"MEMORY.md": "x" * 2**21})
    assert sites(project)[1].load.truncated
    project.notes({"MEMORY.md": "x" * (2**22 + 1)})
    site = sites(project)[1]
    assert (site.index.problem, site.load) == ("size", None)


@pytest.mark.skipif(os.geteuid() == 0, reason="root reads every file")
def test_a_file_or_folder_without_permission(project):
    project.notes({"shut.md": "Text.\n", "closed/a.md": "Text.\n"})
    for name in ("shut.md", "closed"):
        (project.store / name).chmod(0)
    notes = sites(project)[1].notes
    (project.store / "closed").chmod(0o700)
    assert [(note.name, note.problem) for note in notes] == [("closed", "unreadable"), ("shut.md", "unreadable")]


@pytest.mark.parametrize(
    "text", ["[" * 100_000, "[]", '{"autoMemoryDirectory": "/a\\u0000"}', '{"claudeMdExcludes": 1}'], ids=range(4)
)
def test_broken_client_settings_are_ignored(project, text):
    project.write(".claude/settings.json", text)
    assert sites(project)[0].path == auto(project)
