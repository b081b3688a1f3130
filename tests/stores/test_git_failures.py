"""When git cannot answer, memlint says why, and publishes nothing that it does not know to be tracked."""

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
