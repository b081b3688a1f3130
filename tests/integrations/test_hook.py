import json
import os
import shutil
import subprocess

import pytest
from conftest import ROOT, note
from test_audit import store_of


def fire(project, **fields):
    event = {"session_id": "abc123", "transcript_path": "/tmp/t.jsonl", "cwd": str(project.root), **fields}
    done = project.run("hook", stdin=json.dumps(event))
    assert done.returncode == 0
    return json.loads(done.stdout or "{}")


def written(project, file, **more):
    tool = {"tool_name": "Write", "tool_input": {"file_path": str(file), "content": "..."}, "tool_use_id": "toolu_01"}
    return fire(project, hook_event_name="PostToolUse", tool_response={"success": True}, **tool, **more)


def started(project, **more):
    return fire(project, **{"hook_event_name": "SessionStart", "source": "startup", **more})


@pytest.fixture
def store(project):
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.write(store_of(project, project.root) / "MEMORY.md", "")
    return store_of(project, project.root)


def test_after_a_write_the_model_hears_once_what_the_note_contradicts(project, store):
    project.write(store / "other.md", "Leila always wants blue charts.\n")
    file = project.write(store / "a.md", note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback"))
    reply = written(project, file)["hookSpecificOutput"]
    assert reply["hookEventName"] == "PostToolUse"
    assert 'CLAUDE.md:1 (says otherwise) "Keep the upload timeout at 30 seconds."' in reply["additionalContext"]
    assert "Leila" not in reply["additionalContext"]
    assert written(project, file) == {}
    assert written(project, file, session_id="next") != {}


def test_it_is_silent_when_all_is_well(project, store):
    assert written(project, project.write(store / "a.md", "Carts.\n")) == {}
    assert written(project, project.write("README.md", "Leila always wants blue charts.\n")) == {}
    assert "No judge" in started(project)["systemMessage"]  # That is said once a month.
    assert started(project) == {}
    assert fire(project, hook_event_name="Stop") == {}


def test_at_start_a_few_lines_say_what_did_not_load(project, store):
    project.write(store / "MEMORY.md", "".join(f"- [n](gone{n}.md) — hook\n" for n in range(203)))
    reply = started(project)
    lines = reply["hookSpecificOutput"]["additionalContext"].split("\n")
    assert len(lines) <= 5
    assert "gone202.md" in lines[1]
    assert "systemMessage" in reply
    assert started(project, source="resume") == {}
    assert list(started(project, source="compact")) == ["hookSpecificOutput"]


def test_its_own_trouble_never_breaks_a_session(project, store):
    project.write(".memlint.yaml", "selct: []\n")
    assert "selct" in started(project)["systemMessage"]
    assert started(project) == {}
    for payload in ("", "[", "[]", '{"hook_event_name": "PostToolUse", "tool_input": 3}'):
        done = project.run("hook", stdin=payload)
        assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("shell", [name for name in ("sh", "pwsh") if shutil.which(name)])
def test_the_plugin_runs_the_hook(project, store, shell):
    [listed] = json.loads((ROOT / ".claude-plugin/marketplace.json").read_text())["plugins"]
    plugin = ROOT / listed["source"]
    assert json.loads((plugin / ".claude-plugin/plugin.json").read_text())["name"] == listed["name"]
    command = json.loads((plugin / "hooks/hooks.json").read_text())["hooks"]["SessionStart"][0]["hooks"][0]["command"]
    project.write(store / "MEMORY.md", "- [Gone](gone.md)\n")
    event = json.dumps({"hook_event_name": "SessionStart", "cwd": str(project.root)})
    others = [folder for folder in os.get_exec_path() if not shutil.which("memlint", path=folder)]
    for path, speaks in ((project.env["PATH"], True), (os.pathsep.join(others), False)):
        env = project.env | {"PATH": path, "POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
        done = subprocess.run([shell, "-c", command], input=event, env=env, capture_output=True, text=True, check=True)
        assert ("dead-link" in done.stdout) == speaks
