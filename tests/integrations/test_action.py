"""The shell steps of action.yml, run as a runner would run them."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from conftest import ROOT, installer_variables

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
MEMLINT = str(Path(sys.executable).with_name("memlint"))


def run_step(project, name, memlint=MEMLINT, **inputs):
    values = {f"inputs.{key}": about["default"] for key, about in ACTION["inputs"].items()}
    values |= {f"inputs.{key.replace('_', '-')}": value for key, value in inputs.items()}
    values |= {"steps.python.outputs.python-path": sys.executable, "steps.install.outputs.memlint": memlint}
    env = {key: values[re.fullmatch(r"\$\{\{ (.*) }}", value)[1]] for key, value in STEPS[name]["env"].items()}
    env |= {key: str(project.home / key) for key in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY", "RUNNER_TEMP")}
    env |= project.env | installer_variables() | {"GITHUB_ACTION_PATH": str(ROOT), "CI": "true"}
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", STEPS[name]["run"]]
    return subprocess.run(command, cwd=project.root, env=env, capture_output=True, text=True)


@pytest.fixture
def checkout(project):
    project.notes({"a.md": "The freeze lasts until 2020-03-01.\n"})
    project.commit("2020-01-01")
    return project


def test_no_input_reaches_a_shell_as_code(checkout):
    assert not any("${{" in step.get("run", "") for step in STEPS.values())
    for name in ("paths", "select", "baseline", "fail_on", "allow_empty"):
        assert run_step(checkout, "check", **{name: '"; touch ran; $(touch ran) #'}).returncode == 2
    assert not (checkout.root / "ran").exists()


def test_a_passing_date_annotates_without_failing(checkout):
    done = run_step(checkout, "check", sarif_file="out/memlint.sarif")
    assert done.returncode == 0
    assert "::warning file=.claude/memory/a.md,line=1," in done.stdout
    assert "expired-date" in (checkout.home / "GITHUB_STEP_SUMMARY").read_text()
    sarif = Path((checkout.home / "GITHUB_OUTPUT").read_text().strip().removeprefix("sarif-file="))
    assert len(json.loads(sarif.read_text())["runs"][0]["results"]) == 1
    assert run_step(checkout, "check", fail_on="warning").returncode == 1


def test_a_judge_is_asked_once_for_all_formats(checkout):
    checkout.notes({"a.md": "Carts are red.\n"})
    fault = {"kind": "overgeneral", "file": "a.md", "quote": "Carts are red.", "reason": "Too wide."}
    checkout.write(checkout.home / "answer", json.dumps({"faults": [fault]}))
    done = run_step(checkout, "check", judge='echo asked >> "$HOME/calls"; cat "$HOME/answer"')
    assert "Too wide" in done.stdout
    assert "Too wide" in (checkout.home / "GITHUB_STEP_SUMMARY").read_text()
    assert (checkout.home / "calls").read_text() == "asked\n"


@pytest.mark.installs
def test_it_builds_and_installs_a_wheel_that_runs_outside_the_checkout(checkout):
    done = run_step(checkout, "install")
    assert done.returncode == 0, done.stderr
    installed = (checkout.home / "GITHUB_OUTPUT").read_text().strip().removeprefix("memlint=")
    assert "expired-date" in run_step(checkout, "check", installed).stdout
    audit = [installed, "audit", "--html", "audit.html", "--export-questions", "questions"]
    assert subprocess.run(audit, cwd=checkout.root, env=checkout.env, capture_output=True).returncode == 1
    assert (checkout.root / "audit.html").exists()
