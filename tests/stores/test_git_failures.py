"""When git cannot answer, memlint says why, and publishes nothing that it does not know to be tracked."""

import os
import shutil

import pytest
from conftest import STORE, note

OPEN = "The ferry timetable import is still in progress, blocked on review."
NO_GIT = {"PATH": "/nonexistent"}
OTHER_OWNER = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}


@pytest.fixture
def project(project):
    project.write(".gitignore", "private.md\n")
    project.notes({"a.md": note("Ferries.")})
    project.commit("2026-01-01")
    project.notes({"a.md": note(OPEN)})
    project.commit("2026-01-05")
    project.write(f"{STORE}/private.md", note("Noor always wants teal charts."))
    return project


def test_an_attribute_that_turns_diffs_off(project):
    project.write(".gitattributes", "*.md -diff\n")
    project.commit()
    assert project.rules("--select", "stale") == ["old-status"]


def test_a_partial_clone_dates_whole_files_and_says_so(project):
    project.git("config", "uploadpack.allowFilter", "true")
    project.git("clone", "-q", "--filter=blob:none", project.root.as_uri(), project.home / "clone")
    report = project.report(cwd=project.home / "clone", env={"CI": "true"})
    assert [(one["rule"], one["age_from"]) for one in report["findings"]] == [("old-status", "partial")]
    assert "partial clone" in report["notices"][0]


@pytest.mark.parametrize(("env", "cause"), [(NO_GIT, "not installed"), (OTHER_OWNER, "safe.directory")])
def test_the_cause_is_named_and_nothing_private_is_published(project, env, cause):
    assert project.report()["notices"] == []
    assert cause in project.report(env=env)["notices"][0]
    for name in ("markdown", "github", "sarif", "gitlab"):
        done = project.check("--output-format", name, env=env)
        assert (done.returncode, cause in done.stderr) == (2, True)
        assert not any(word in done.stdout + done.stderr for word in ("private.md", "Noor"))


def test_a_repository_without_commits_is_no_failure(project):
    project.git("checkout", "-q", "--orphan", "fresh")
    assert project.report()["notices"] == []


@pytest.fixture
def workshop(project):
    """Each note has a finding that rests on another question to git, and the index has two faults with a fix."""
    sources = {name: "".join(f"{name}_{n} = {n}\n" for n in range(20)) for name in ("berths", "tides", "fares")}
    for name, text in sources.items():
        project.write(f"lib/{name}.py", text)
    project.write("lib/sums.py", "def count_crossings():\n    return 0\n")
    project.write("Makefile", "reindex:\n\ttrue\n")
    notes = {
        "a.md": note(OPEN),
        "b.md": note("The moorings are listed in `lib/berths.py`."),
        "c.md": note("Run `make reindex` after each import."),
        "d.md": note("The daily total comes from `count_crossings()`."),
    }
    project.notes(notes | {"MEMORY.md": "".join(f"- [{name[0]}]({name})\n" for name in (*notes, "gone.md"))})
    project.commit("2026-02-01")
    for name, text in sources.items():
        (project.root / f"lib/{name}.py").unlink()
        project.write(f"harbour/port_{name}.py", text + "edited = True\n")
    project.commit("2026-03-01")
    project.write("lib/sums.py", "total = 0\n")
    project.commit("2026-03-02")
    project.write("Makefile", "test:\n\tfalse\n")
    project.commit("2026-03-03")
    project.write(f"{STORE}/e.md", note("Gulls nest on the crane."))
    return project


def assert_all_is_found(project, **how):
    report = project.report(**how)
    found = {finding["rule"]: finding for finding in report["findings"]}
    assert found.keys() >= {"old-status", "missing-file", "missing-command", "missing-symbol", "dead-link"}
    assert "2026-01-05" in found["old-status"]["message"]
    assert "harbour/port_berths.py" in found["missing-file"]["message"]
    assert report["notices"] == []
    return report


def wrap_git(project, script):
    """The variables put a git on the PATH that runs the script first."""
    project.write(project.home / "bin/git", f'#!/bin/sh\n{script}\nexec "{shutil.which("git")}" "$@"\n').chmod(0o755)
    return {"PATH": f"{project.home / 'bin'}{os.pathsep}{project.env['PATH']}"}


def test_a_sound_git_answers_every_question(workshop):
    assert_all_is_found(workshop)


def test_git_2_30_which_lacks_the_option_for_diffs_of_merges(workshop):
    refusal = 'case "$*" in *--diff-merges*) echo "fatal: unknown value for --diff-merges" >&2; exit 128;; esac'
    assert_all_is_found(workshop, env=wrap_git(workshop, refusal))


@pytest.mark.parametrize("setting", ["diff.renameLimit=1", "i18n.logOutputEncoding=UTF-16"])
def test_a_setting_of_git_changes_no_finding(workshop, setting):
    workshop.git("config", *setting.split("="))
    assert_all_is_found(workshop)


def test_an_attribute_that_turns_the_diffs_of_a_makefile_off(workshop):
    workshop.write(".gitattributes", "Makefile -diff\n")
    workshop.commit()
    assert_all_is_found(workshop)


@pytest.mark.parametrize("failure", ['echo "fatal: out of memory" >&2; exit 128', "kill -9 $$"], ids=["said", "killed"])
def test_a_call_that_fails_once_leaves_no_wrong_answer_behind(workshop, failure):
    # Each call takes the lowest number that is free, even when several start at once.
    numbering = 'n=0; until mkdir "$CALLS/$n" 2>/dev/null; do n=$((n + 1)); done'
    path = wrap_git(workshop, f'{numbering}\nif [ $n = "$FAILING" ]; then {failure}; fi')

    def start_afresh(name):
        calls = workshop.home / name / "calls"
        calls.mkdir(parents=True)
        return {"CALLS": str(calls), "XDG_CACHE_HOME": f"{calls}-cache", "XDG_STATE_HOME": f"{calls}-state"}

    expected = assert_all_is_found(workshop, env=path | start_afresh("sound"))
    calls = len(list((workshop.home / "sound/calls").iterdir()))
    assert calls > 5
    for number in range(calls):
        folders = start_afresh(str(number))
        workshop.report(env=path | folders | {"FAILING": str(number)})
        assert workshop.report(env=folders) == expected, f"after a failure of call {number}"
