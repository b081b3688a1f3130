import json
import plistlib
import re
import shlex
import subprocess

import pytest
import yaml
from conftest import ROOT, program

SOURCE = ("--source", "https://user:hunter2@git.example.com/tools/memlint.git", "--rev", "v1")
OTHER_HOOK = "  - repo: local  # ours\n    hooks:\n      - {id: fmt, name: fmt, entry: fmt, language: system}\n"
EXISTING = {
    "pre-commit": (".pre-commit-config.yaml", f"# Hooks\nrepos:\n{OTHER_HOOK}\nfail_fast: true\n"),
    "gitlab": (".gitlab-ci.yml", "stages: [build]  # one\nbuild:\n  stage: build\n  script: make\n"),
    "claude-hook": (".claude/settings.json", '{\n\t"model": "x",\n\t"hooks": {\n\t\t"Stop": []\n\t}\n}\n'),
}


@pytest.fixture
def repository(project):
    project.notes({"a.md": "Carts.\n"})
    project.commit()
    return project


def fake(project, name, script):
    """A stand-in for a system program, first on the PATH."""
    file = project.write(project.home / "bin" / name, f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)
    project.env["PATH"] = f"{file.parent}:{project.env['PATH']}"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("target", EXISTING)
def test_it_merges_can_run_twice_and_can_be_removed(repository, target, newline):
    name, text = EXISTING[target]
    file = repository.write(name, text.replace("\n", newline))
    before, flags = file.read_bytes(), ("--scope", "project") if target == "claude-hook" else SOURCE
    assert "+" in repository.run("install", target, *flags, "--diff").stdout
    assert file.read_bytes() == before
    assert "hunter2" not in repository.run("install", target, *flags).stdout
    installed = file.read_bytes()
    assert b"memlint" in installed
    assert b"hunter2" not in installed
    assert (json.loads if target == "claude-hook" else yaml.safe_load)(installed)
    assert "No file was changed" in repository.run("install", target, *flags).stdout
    repository.run("install", target, *flags, "--remove")
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("target", "text"),
    [
        ("pre-commit", "repos: []  # none yet\n"),
        ("pre-commit", "repos:\n# Ours\n-   repo: meta\n    hooks:\n    -   id: identity"),
        ("gitlab", "spec: {}\n---\nbuild:\n  script: !reference [.setup, script]\n# The end\n"),
    ],
)
def test_other_layouts_of_yaml(repository, target, text):
    file = repository.write(EXISTING[target][0], text)
    assert repository.run("install", target, *SOURCE).returncode == 0
    assert "memlint" in str(list(yaml.load_all(file.read_text(), yaml.BaseLoader))[-1])
    repository.run("install", target, "--remove")
    assert file.read_text() == text


@pytest.mark.parametrize(
    ("target", "text"),
    [("pre-commit", "repos: [{repo: meta, hooks: [{id: identity}]}]\n"), ("gitlab", "build:\n  script: make\n...\n")],
)
def test_a_layout_that_an_edit_would_change_is_left_alone(repository, target, text):
    file = repository.write(EXISTING[target][0], text)
    assert "left alone" in repository.run("install", target, *SOURCE).stderr
    assert file.read_text() == text


@pytest.mark.parametrize("flags", [(), ("--remove",)])
def test_the_users_other_settings_keep_their_values_and_are_never_shown(repository, flags):
    theirs = {"type": "command", "command": "notify --as plain-words"}
    ours = {"type": "command", "command": "memlint hook"}
    settings = {"env": {"WORD": "plain-words \ud800"}, "hooks": {"SessionStart": [{"hooks": [theirs, ours]}]}}
    file = repository.write(repository.home / ".claude/settings.json", json.dumps(settings))
    done = repository.run("install", "claude-hook", *flags)
    assert done.returncode == 0 and "plain-words" not in done.stdout
    after = json.loads(file.read_text())
    assert (after["env"], after["hooks"]["SessionStart"][0]) == (settings["env"], {"hooks": [theirs]})


@pytest.mark.parametrize(
    ("source", "url"),
    [
        ("https://hunter2@git.example.com:8443/memlint", "https://git.example.com:8443/memlint"),
        ("ssh://git:hunter2@git.example.com/memlint", "ssh://git@git.example.com/memlint"),
        ("git@git.example.com:tools/memlint.git", "ssh://git@git.example.com/tools/memlint.git"),
        ("https://user:hunter2/x@git.example.com/memlint", None),
        ("https://git.example.com/memlint?token=hunter2", None),
    ],
)
def test_an_address_loses_its_credentials_or_is_refused(repository, source, url):
    done = repository.run("install", "pre-commit", "--source", source, "--rev", "v1", "--diff")
    assert "hunter2" not in done.stdout + done.stderr
    assert f"repo: {url}\n" in done.stdout if url else done.returncode == 2


@pytest.mark.parametrize("target", EXISTING)
def test_a_broken_file_is_left_alone(repository, target):
    file = repository.write(EXISTING[target][0], "{ broken: [")
    assert (
        repository.run("install", target, *(("--scope", "project") if target == "claude-hook" else SOURCE)).returncode
        == 2
    )
    assert file.read_text() == "{ broken: ["


def test_the_pipelines_are_valid(repository):
    repository.run("install", "github", "--monthly", *SOURCE)
    repository.run("install", "gitlab", *SOURCE)
    workflows = sorted((repository.root / ".github/workflows").iterdir())
    assert len(workflows) == 2
    subprocess.run([program("actionlint"), *workflows, *ROOT.glob(".github/workflows/*")], check=True)
    for schema, file in (("gitlab-ci", repository.root / ".gitlab-ci.yml"), ("github-actions", ROOT / "action.yml")):
        subprocess.run(
            ["check-jsonschema", "--builtin-schema", f"vendor.{schema}", file], env=repository.env, check=True
        )
    repository.run("install", "github", "--remove")
    assert not any(path.exists() for path in workflows)


@pytest.mark.parametrize(
    ("text", "issue", "calls"),
    [("Carts.", "", []), ("Carts.", "7 OPEN", ["edit", "close"]), ("<<<<<<< a\n=======\n>>>>>>> b", "", ["create"])],
)
def test_the_monthly_workflow_keeps_one_issue(repository, text, issue, calls):
    repository.notes({"a.md": text + "\n"})
    repository.run("install", "github", "--monthly", *SOURCE)
    workflow = yaml.safe_load((repository.root / ".github/workflows/memlint-monthly.yml").read_text())
    log = repository.write(repository.home / "calls", "")
    fake(repository, "gh", f'if [ "$2" = list ]; then echo "{issue}"; else echo "$2" >> "$HOME/calls"; fi')
    env = repository.env | {"RUNNER_TEMP": str(repository.home), "TITLE": "memlint"}
    subprocess.run(
        ["bash", "-ec", workflow["jobs"]["report"]["steps"][-1]["run"]], cwd=repository.root, env=env, check=True
    )
    assert log.read_text().split() == calls


@pytest.fixture
def machine(repository):
    for name in ("systemctl", "launchctl"):
        fake(repository, name, 'echo "$@" >> "$HOME/calls"')
    fake(repository, "crontab", 'if [ "$1" = -l ]; then cat "$HOME/table"; else cat > "$HOME/table"; fi')
    repository.write(repository.home / "table", "0 3 * * * backup\n")
    return repository


def test_cron_keeps_other_jobs_and_its_line_runs(machine):
    for _ in range(2):
        machine.run("install", "schedule", "--scheduler", "cron")
    other, ours = (machine.home / "table").read_text().splitlines()
    subprocess.run(ours.removeprefix("0 12 1 * * "), shell=True, cwd=machine.root, env=machine.env, check=True)
    assert (machine.home / ".local/state/memlint/audits/latest.html").exists()
    machine.run("install", "schedule", "--remove")
    assert (machine.home / "table").read_text() == other + "\n"


def test_one_scheduler_replaces_another(machine):
    machine.run("install", "schedule", "--scheduler", "systemd")
    service = machine.home / ".config/systemd/user/memlint-audit.service"
    assert shlex.split(service.read_text().partition("ExecStart=")[2].split("\n")[0])[-2:] == ["audit", "--scheduled"]
    assert "--user enable --now memlint-audit.timer" in (machine.home / "calls").read_text()
    machine.run("install", "schedule", "--scheduler", "launchd")
    job = plistlib.loads((machine.home / "Library/LaunchAgents/memlint-audit.plist").read_bytes())
    assert job["StartCalendarInterval"]["Day"] == 1
    assert not service.exists()
    assert "schtasks /Create" in machine.run("install", "schedule", "--scheduler", "windows").stdout


def test_a_scheduled_audit_finds_its_judge_without_the_user_s_shell(machine):
    assert "no preset" in machine.run("install", "schedule", "--scheduler", "cron", "--judge", "codex").stderr
    fake(machine, "gemini", """cat > "$HOME/asked"; echo '{"faults": []}'""")
    machine.run("install", "schedule", "--scheduler", "cron", "--judge", "gemini")
    line = (machine.home / "table").read_text().splitlines()[1].removeprefix("0 12 1 * * ")
    subprocess.run(line, shell=True, cwd=machine.root, env=machine.env | {"PATH": "/nowhere"}, check=True)
    assert "Carts." in (machine.home / "asked").read_text()


def test_pre_commit_tells_how_to_see_and_accept_the_errors_that_would_block(repository):
    repository.notes({"MEMORY.md": "- [A](a.md)\n- [Gone](gone.md)\n"})
    said = repository.run("install", "pre-commit", *SOURCE).stdout
    assert "block commits" in said
    show, accept = map(str.split, re.findall(r"`memlint (check [^`]*)`", said))
    [hook_args] = map(yaml.safe_load, re.findall(r"`args: ([^`]*)`", said))
    assert "The commit is blocked" in repository.run(*show).stdout
    repository.run(*accept)
    assert repository.run(*show, *hook_args).returncode == 0


def test_the_schedule_finds_the_stores_that_variables_have_moved(machine):
    moved = {
        "CODEX_HOME": ("../home/codex", "codex/memories"),
        "QWEN_RUNTIME_DIR": ("~/qwen", "qwen/memories"),
        "HERMES_HOME": (str(machine.home / "hermes"), "hermes/memories"),
        "OPENCLAW_PROFILE": ("lab", ".openclaw-lab/workspace"),
    }
    for _, folder in moved.values():
        machine.write(machine.home / folder / "MEMORY.md", "Carts.\n")
    machine.run("install", "schedule", "--scheduler", "cron", env={name: value for name, (value, _) in moved.items()})
    line = (machine.home / "table").read_text().splitlines()[1].removeprefix("0 12 1 * * ")
    subprocess.run(line, shell=True, cwd="/", env=machine.env, check=True)
    page = (machine.home / ".local/state/memlint/audits/latest.html").read_text().replace("<wbr>", "")
    assert [folder for _, folder in moved.values() if folder not in page] == []


@pytest.mark.parametrize("older", ["'/opt/my tools/python' -P -m memlint hook || true", "/usr/bin/memlint hook"])
def test_the_users_hook_runs_without_a_shell_and_replaces_an_older_one(repository, older):
    repository.notes({"MEMORY.md": "- [Gone](gone.md)\n"})
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": older}]}]}
    file = repository.write(repository.home / ".claude/settings.json", json.dumps({"hooks": hooks}))
    repository.run("install", "claude-hook")
    [[handler]] = (group["hooks"] for group in json.loads(file.read_text())["hooks"]["SessionStart"])
    event = json.dumps({"hook_event_name": "SessionStart", "cwd": str(repository.root)})
    words = [handler["command"], *handler["args"]]
    assert "dead-link" in subprocess.run(words, input=event, env=repository.env, capture_output=True, text=True).stdout
    assert "No file was changed" in repository.run("install", "claude-hook").stdout
    repository.run("install", "claude-hook", "--remove")
    assert json.loads(file.read_text()) == {}
