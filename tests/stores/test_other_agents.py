"""Each agent's store, in its real layout, through `check`, `loaded` and `audit`."""

import json
import re

import pytest
from conftest import TODAY, note

DATED = "The supplier call is tomorrow."
CUT = note("Ask for the tide tables.", description="Ticket #12")  # a safe fix puts the description in quotes
EDITOR = ".config/Code/User"
COPILOT = f"{EDITOR}/globalStorage/github.copilot-chat/memory-tool/memories"


def facts(number, words="is kept for the harbour office"):
    return "".join(f"- Fact {n} {words}\n" for n in range(1, number + 1))


def loaded(project, *paths, **how):
    return json.loads(project.run("loaded", *paths, "--output-format", "json", **how).stdout)


def stores_of(project, agent, *paths, **how):
    return [store for store in loaded(project, *paths, **how)["stores"] if store["agent"] == agent]


def at_start(project, **how):
    return [file["path"].rpartition("/")[2] for file in loaded(project, **how)["instructions"] if file["at_start"]]


def audited(project, **how):
    done = project.run("audit", "--today", TODAY, "--output-format", "json", cwd=project.home, **how)
    return json.loads(done.stdout)["stores"]


def about_index(project, *paths, **how):
    return project.findings("--select", "index", *paths, **how)


def at_home(project, name, text, day=TODAY):
    return project.write(project.home / name, text, day)


def test_hermes_loads_a_full_store_whole(project):
    at_home(project, ".hermes/memories/MEMORY.md", "A fact.\n§\n" * 150)
    file = at_home(project, ".hermes/memories/USER.md", "A fact.\n§\n" * 150)
    [finding] = about_index(project)
    assert finding["severity"] == "info" and "refuses new entries past 1375" in finding["message"]
    for paths in ((), (file.parent,)):
        assert [store["truncated"] for store in stores_of(project, "hermes", *paths)] == [False, False]
    assert [store["limits"]["size"] for store in stores_of(project, "hermes", file)] == [1375]


@pytest.mark.parametrize(
    ("config", "limit"), [("memory:\n  user_char_limit: 5000\n", 5000), ("user_char_limit: [", 1375)]
)
def test_hermes_has_profiles_and_settings(project, config, limit):
    at_home(project, "elsewhere/profiles/work/memories/USER.md", "A fact.\n")
    at_home(project, "elsewhere/profiles/work/config.yaml", config)
    [store] = stores_of(project, "hermes", env={"HERMES_HOME": str(project.home / "elsewhere")})
    assert store["limits"]["size"] == limit


def test_openclaw_drops_the_middle(project):
    project.write("MEMORY.md", "".join(f"- fact {n:012}\n" for n in range(1, 1201)))  # 20 characters a line
    project.write("SOUL.md", "Be brief.\n")
    [finding] = about_index(project)
    assert (finding["line"], finding["end_line"], finding["fix"]) == (746, 952, None)
    [store] = stores_of(project, "openclaw")
    assert store["loaded_text"].endswith("1200") and "0800" not in store["loaded_text"]
    assert [store["lost"][end]["line"] for end in (0, -1)] == [746, 952]


def test_openclaw_has_limits_for_each_agent_for_the_user_and_for_all(project):
    env = {"OPENCLAW_PROFILE": "lab"}
    workspace = project.home / "ops"
    for name, text in {
        "MEMORY.md": facts(100),
        "SOUL.md": "Be brief.",
        "IDENTITY.md": "Kit.",
        "USER.md": facts(120),
    }.items():
        project.write(workspace / name, text)
    assert at_start(project, cwd=workspace) == ["SOUL.md", "IDENTITY.md", "USER.md"]
    assert [finding["path"] for finding in about_index(project, cwd=workspace)] == ["USER.md"]
    for key, value, limit in (("bootstrapMaxChars", 3000, 3000), ("bootstrapTotalMaxChars", 6013, 2000)):
        agents = {"list": [{"id": "ops", "workspace": "~/ops", key: value}]}
        at_home(project, ".openclaw-lab/openclaw.json", json.dumps({"agents": agents}))
        assert stores_of(project, "openclaw", cwd=workspace, env=env)[0]["limits"]["size"] == limit
    assert [store["agent"] for store in audited(project, env=env)] == ["openclaw"]


def test_gemini_has_skills_that_are_no_notes_and_whole_paths_in_its_index(project):
    env = {"GEMINI_CLI_HOME": str(project.home / "alt")}
    store = project.home / "alt/.gemini/tmp/shop/memory"
    project.write(store.parent / ".project_root", str(project.root))
    project.write(store / "MEMORY.md", f"- [Tides]({store}/tides.md)\n- [Berths]({store}/berths.md): who moors where\n")
    for name, text in {
        "tides.md": "Tides come from the buoy.",
        "fees.md": "Fees are in euros.",
        "skills/x/SKILL.md": "Go.",
    }.items():
        project.write(store / name, text)
    assert sorted(project.rules("--select", "structure", env=env)) == ["dead-link", "unlisted-note"]
    project.check("--fix", env=env)
    index = (store / "MEMORY.md").read_text()
    assert f"({store}/fees.md)" in index and "SKILL" not in index


def test_gemini_settings_name_its_instruction_files(project):
    project.write(".gemini/memory/MEMORY.md", facts(300))
    project.write(".gemini/settings.json", json.dumps({"context": {"fileName": ["HOUSE.md", "keys.json", "../x.md"]}}))
    for file in ("HOUSE.md", "GEMINI.md", project.home / ".gemini/keys.json", project.home / "x.md"):
        project.write(file, "Use tabs.\n")
    assert at_start(project) == ["HOUSE.md"] and not about_index(project)


def test_serena_links_and_global_notes(project):
    project.write(".serena/memories/core.md", "See `mem:api/auth`, `mem:api/gone` and `mem:global/style`.\n")
    project.write(".serena/memories/api/auth.md", "Sessions last a day.\n")
    at_home(project, ".serena/memories/global/style.md", "Prefer short functions.\n")
    [finding] = project.findings("--select", "structure")
    assert "api/gone" in finding["message"]
    assert [store["notes"] for store in stores_of(project, "serena")] == [1, 2]


def test_cline_reads_all_its_rules(project):
    for name in (
        "memory-bank/progress.md",
        ".cline/rules/a.md",
        "AGENTS.md",
        project.home / "Documents/Cline/Rules/b.md",
    ):
        project.write(name, "Text.\n")
    assert [file["path"].rpartition("/")[2] for file in loaded(project, "memory-bank")["instructions"]] == [
        "b.md",
        "a.md",
        "AGENTS.md",
    ]


def test_codex_is_read_and_never_changed(project):
    texts = {"memory_summary.md": facts(300), "MEMORY.md": DATED + "\n\n" + facts(300, "was searched for")}
    texts["topic.md"] = CUT
    texts |= {"raw_memories.md": DATED, "rollout_summaries/one.md": DATED, "skills/x/SKILL.md": DATED}
    files = [at_home(project, f".codex/memories/{name}", text, "2026-03-02") for name, text in texts.items()]
    project.write("AGENTS.md", "Use tabs.\n")
    [cut] = about_index(project)
    assert cut["path"].endswith("memory_summary.md") and 100 < cut["line"] < cut["end_line"] < 200
    [stale] = project.findings("--select", "stale")
    assert stale["path"].endswith("/MEMORY.md") and not stale["fix"]
    project.check("--fix", "--unsafe-fixes")
    assert project.run("forget", files[1]).returncode == 2
    assert [file.read_text() for file in files] == list(texts.values())
    assert stores_of(project, "codex", files[0].parent) and at_start(project) == ["AGENTS.md"]
    assert [store["agent"] for store in audited(project)] == ["codex"]


def test_qwen_has_three_stores_whose_indexes_are_never_changed(project):
    dashed = re.sub(r"[^A-Za-z0-9]", "-", str(project.root))
    folders = (
        project.home / f".qwen/projects/{dashed}/memory",
        project.home / ".qwen/memories",
        project.root / ".qwen/team-memory",
    )
    index = "- [Gone](project/gone.md)\n" + facts(202)
    for folder in folders:
        project.write(folder / "MEMORY.md", index)
        project.write(folder / "project/call.md", CUT)
    at_home(project, ".claude.json", json.dumps({"projects": {str(project.root): {}}}))
    for name in ("QWEN.md", ".qwen/QWEN.local.md", project.home / ".qwen/QWEN.md"):
        project.write(name, "Use tabs.\n")
    assert [finding["line"] for finding in about_index(project)] == [201] * 3
    assert at_start(project) == ["QWEN.md", "QWEN.md", "QWEN.local.md"]
    assert [store["agent"] for store in audited(project)] == ["qwen"] * 3
    project.check("--fix", "--unsafe-fixes")
    for folder in folders:
        assert (folder / "MEMORY.md").read_text() == index and '"Ticket #12"' in (
            folder / "project/call.md"
        ).read_text()


def test_copilot_has_one_limit_for_the_users_notes(project):
    for name, lines in (("a.md", 150), ("b.md", 60), ("sub/c.md", 300)):
        at_home(project, f"{COPILOT}/{name}", facts(lines))
    [finding] = about_index(project)
    # Two lines name the files, and the end of a.md counts as an empty one.
    assert (finding["path"].rpartition("/")[2], finding["line"], finding["end_line"]) == ("b.md", 48, 60)
    [store] = stores_of(project, "copilot")
    assert store["truncated"] and store["loaded_text"].endswith("Fact 47 is kept for the harbour office")
    assert "lines 48 to 60 of b.md" in project.run("loaded").stdout


def test_copilot_keeps_a_store_for_each_workspace(project):
    for key, folder in (("a1", project.root), ("b2", project.home / "other")):
        at_home(project, f"{EDITOR}/workspaceStorage/{key}/workspace.json", json.dumps({"folder": folder.as_uri()}))
        store = f"{EDITOR}/workspaceStorage/{key}/GitHub.copilot-chat/memory-tool/memories/repo"
        at_home(project, f"{store}/build.md", facts(300))
    project.write(".github/copilot-instructions.md", "Use tabs.\n")
    [store] = stores_of(project, "copilot")
    assert "/a1/" in store["path"] and store["tokens"] == 0 and not about_index(project)
    assert at_start(project) == ["copilot-instructions.md"]
    assert [store["agent"] for store in audited(project)] == ["copilot"] * 2


@pytest.mark.parametrize("folder", [".newagent/memory", "knowledge"])
def test_an_unknown_layout_has_no_limit_and_its_index_is_left_alone(project, folder):
    index = project.write(f"{folder}/MEMORY.md", "- [Tides](tides.md)\n- [Gone](gone.md)\n" + facts(250))
    project.write(f"{folder}/tides.md", "Tides come from the buoy.\n")
    project.write(f"{folder}/fees.md", "Fees are in euros.\n")
    before = project.snapshot()
    assert stores_of(project, "unknown", folder) and not about_index(project, index)
    project.check(folder, "--fix", "--unsafe-fixes", "--select", "index,structure")
    assert project.snapshot() == before


def test_typed_notes_show_claude_codes_layout_anywhere(project):
    project.write("knowledge/MEMORY.md", facts(250))
    project.write("knowledge/tides.md", note("Tides come from the buoy."))
    assert [finding["rule"] for finding in about_index(project, "knowledge")] == ["index-overflow"]


@pytest.mark.parametrize("editor", ["Library/Application Support/Code/User", "AppData/Roaming/Code/User"])
def test_copilot_on_macos_and_windows(project, editor):
    at_home(project, COPILOT.replace(EDITOR, editor) + "/style.md", "Prefer short functions.\r\n")
    assert [store["notes"] for store in stores_of(project, "copilot")] == [1]


def test_an_agents_own_instruction_file_stands_for_the_working_folders_stores(project):
    at_home(project, ".codex/memories/MEMORY.md", "Releases are tagged by hand.\n")
    file = at_home(project, ".codex/AGENTS.md", "Use tabs.\n")
    assert stores_of(project, "codex", file)
    assert [store["notes"] for store in loaded(project, project.write("USER.md", "Likes tea.\n"))["stores"]] == [1]


def test_broken_settings_of_other_agents_are_passed_over(project):
    agents = {"list": [1, {"id": "a\0"}, {"workspace": "\ud800"}], "defaults": {"bootstrapMaxChars": True}}
    at_home(project, ".openclaw/openclaw.json", json.dumps({"agents": agents}))
    at_home(project, ".claude.json", json.dumps({"projects": {"/\ud800": {}, "/\0": {}}}))
    for name in (".openclaw/workspace/MEMORY.md", ".claude/agent-memory/scout/MEMORY.md"):
        at_home(project, name, facts(3))
    assert [store["index"]["truncated"] for store in audited(project)] == [False, False]


@pytest.mark.parametrize("home", [".hermes", ".hermes/profiles/work", "AppData/Local/hermes"])
def test_hermes_loads_its_own_soul_and_one_file_of_the_project(project, home):
    at_home(project, f"{home}/memories/MEMORY.md", "Keep the upload timeout at 90 seconds.\n")
    soul = at_home(project, f"{home}/SOUL.md", "Keep the upload timeout at 30 seconds.\n")
    at_home(project, ".hermes/profiles/other/SOUL.md", "Be brief.\n")
    project.write("AGENTS.md", "Use tabs.\n")
    assert sorted(at_start(project)) == ["AGENTS.md", "SOUL.md"]
    assert project.rules("--select", "contradiction") == ["different-value"]
    assert stores_of(project, "hermes", soul)
    project.write(".hermes.md", "Use spaces.\n")
    named = loaded(project, soul.parent / "memories")["instructions"]
    assert [file["path"].rpartition("/")[2] for file in named] == ["SOUL.md", ".hermes.md"]


def test_codex_has_a_second_store(project):
    at_home(project, ".codex/memories_v2/memory_summary.md", facts(300))
    assert [store["truncated"] for store in stores_of(project, "codex")] == [True]


@pytest.mark.parametrize("variable", ["QWEN_RUNTIME_DIR", "QWEN_CODE_MEMORY_BASE_DIR"])
def test_qwens_memory_moves_apart_from_its_instructions(project, variable):
    dashed = re.sub(r"[^A-Za-z0-9]", "-", str(project.root))
    for name in ("moved/memories/MEMORY.md", f"moved/projects/{dashed}/memory/MEMORY.md", ".qwen/QWEN.md"):
        at_home(project, name, facts(3))
    env = {"QWEN_RUNTIME_DIR": "~/elsewhere", variable: "~/moved"}
    assert len(stores_of(project, "qwen", env=env)) == 2
    assert at_start(project, env=env) == ["QWEN.md"]


def test_copilot_reads_agents_md_and_the_instructions_that_apply(project):
    at_home(project, f"{COPILOT}/style.md", "Prefer short functions.\n")
    project.write("AGENTS.md", "Use tabs.\n")
    for name, frontmatter in {
        "all.instructions.md": "applyTo: '**'",
        "web/react.instructions.md": 'applyTo: "**/*.ts,**/*.tsx"',
        "by-hand.instructions.md": "description: Releases",
        "README.md": "applyTo: '**'",
    }.items():
        project.write(f".github/instructions/{name}", f"---\n{frontmatter}\n---\nA rule.\n")
    assert at_start(project) == ["AGENTS.md", "all.instructions.md"]
    assert [file["scope"] for file in loaded(project)["instructions"] if not file["at_start"]] == [
        ["**/*.ts", "**/*.tsx"]
    ]


def numbered(number):
    return "".join(f"- fact {n:012}\n" for n in range(1, number + 1))  # 20 characters a line


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("users", "cuts"), [(0, [(1, 104)]), (50, [(1, 156)]), (200, [(1, 54), (1, 254)])])
def test_openhands_cuts_two_indexes_from_the_top_under_one_limit(project, users, cuts, line_end):
    at_home(project, ".openhands/memory/MEMORY.md", numbered(users).replace("\n", line_end))
    project.write(".openhands/memory/MEMORY.md", numbered(400).replace("\n", line_end))
    project.write(".openhands/memory/2026-03-02.md", DATED, "2026-03-02")
    found = project.findings("--select", "index-overflow,stale,structure")
    assert [(one["line"], one["end_line"], one["fix"]) for one in found] == [(*cut, None) for cut in cuts]
    assert "Cut from the top, lines 1 to" in project.run("loaded").stdout
    assert stores_of(project, "openhands", ".openhands/memory")[0]["loaded_text"].endswith("400")


def test_openhands_loads_an_index_that_just_fits_and_follows_its_variable(project):
    at_home(project, "volume/memory/MEMORY.md", "🙂" * 5953)
    [store] = stores_of(project, "openhands", env={"OH_PERSISTENCE_DIR": str(project.home / "volume")})
    assert not store["truncated"]


@pytest.mark.parametrize("folder", ["agents/agent-1", "lc-local-backend/memfs/agent-1"])
@pytest.mark.parametrize(("core", "hints"), [(["MEMORY.md", "human.md"], 1), (["system/human.md"], 0)])
def test_letta_loads_its_core_files_whole_and_is_never_changed(project, folder, core, hints):
    store = project.home / f".letta/{folder}/memory"
    texts = dict.fromkeys(core, numbered(50)) | {"trips/call.md": CUT, "skills/x/SKILL.md": "Go."}
    for name, text in (texts | {".memfs.config.json": '{"maxCoreMemoryCharacters": 1000}'}).items():
        project.write(store / name, text)
    [session] = (one for one in loaded(project)["sessions"] if one["agent"] == "Letta Code")
    assert [file["path"] for file in session["files"]] == [str(store / name) for name in core]
    assert [one["message"].endswith("more than 1000") for one in about_index(project)] == [True] * hints
    project.check("--fix", "--unsafe-fixes")
    assert (store / "trips/call.md").read_text() == CUT
    assert [one["agent"] for one in audited(project)] == ["letta"]
