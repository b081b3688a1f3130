"""The settings that change what Claude Code loads, as seen on version 2.1.358."""

import json

import pytest
from test_discover import auto, names, sites, store

from memlint.agents import claude

LONG_INDEX = "".join(f"- Berth {n} is let\n" for n in range(250))
USER, PROJECT, LOCAL = "../home/.claude/settings.json", ".claude/settings.json", ".claude/settings.local.json"


@pytest.mark.parametrize(
    ("switches", "is_off"),
    [
        ({USER: False}, True),
        ({PROJECT: False}, True),
        ({USER: False, LOCAL: True}, False),
        ({USER: "false"}, False),
    ],
)
def test_an_index_that_is_switched_off_cannot_overflow(project, switches, is_off):
    for folder in (auto(project), project.root / ".claude/agent-memory/scout"):
        project.write(folder / "MEMORY.md", LONG_INDEX)
    project.write(".claude/agents/scout.md", "Look ahead.\n")
    for name, value in switches.items():
        project.write(name, json.dumps({"autoMemoryEnabled": value}))
    assert project.rules("--select", "index") == ([] if is_off else ["index-overflow"] * 2)
    assert project.run("loaded").stdout.count("`autoMemoryEnabled` is false") == (2 if is_off else 0)


@pytest.mark.parametrize(
    ("value", "settings", "is_off"),
    [
        ("1", {"autoMemoryEnabled": True}, True),
        ("", {"env": {"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "true"}}, True),
        ("0", {"autoMemoryEnabled": False}, False),
        ("", {}, False),
    ],
)
def test_the_variable_switches_memory_off_or_on(project, value, settings, is_off):
    project.write(auto(project) / "MEMORY.md", LONG_INDEX)
    project.write(USER, json.dumps(settings))
    found = project.report("--select", "index,unloaded-store", env={"CLAUDE_CODE_DISABLE_AUTO_MEMORY": value})
    assert [one["rule"] for one in found["findings"]] == ["unloaded-store" if is_off else "index-overflow"]


def test_the_last_managed_drop_in_moves_the_store(project, monkeypatch):
    managed = project.root.parent / "managed"
    monkeypatch.setattr(claude, "MANAGED", managed)
    drop_ins = (f"managed-settings.d/{name}" for name in ("10.json", "20.json", ".30.json", "40.txt"))
    for number, name in enumerate(("managed-settings.json", *drop_ins)):
        project.write(managed / name, json.dumps({"autoMemoryDirectory": f"~/store{number}"}))
    assert sites(project)[0].path == project.home / "store2"


@pytest.mark.parametrize(
    ("settings", "mode", "files", "loaded"),
    [
        (USER, "claude-md-and-agents-md", ["CLAUDE.md", "AGENTS.md"], ["CLAUDE.md", "AGENTS.md"]),
        (PROJECT, "claude-md-and-agents-md", ["CLAUDE.md", "AGENTS.md"], ["CLAUDE.md"]),
        (USER, "claude-md", ["AGENTS.md"], []),
        (USER, "managed-only", ["CLAUDE.md", "AGENTS.md"], []),
        (USER, ["mistyped"], ["AGENTS.md"], ["AGENTS.md"]),
    ],
)
def test_the_user_chooses_between_claude_md_and_agents_md(project, settings, mode, files, loaded):
    store(project, auto(project))
    for name in files:
        project.write(name, "Use tabs.\n")
    plugins = {"cc-plugin-agents-md@builtin": {"options": {"instructionFiles": mode}}}
    project.write(settings, json.dumps({"pluginConfigs": plugins}))
    assert names(sites(project)[0].instructions) == loaded
