"""What the command line says to a name that is nearly right."""

import pytest
from conftest import STORE


@pytest.fixture
def store(project):
    project.notes({"project_kiln_repair.md": "The kiln has a new door.\n", "project_glaze.md": "Glaze is mixed.\n"})
    return project


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chekc", "check"),
        ("help reveiw", "review"),
        ("rules", "rule"),
        ("--fxi", "--fix"),
        ("audit --htlm=page.html", "--html"),
        ("forget project_kiln", "project_kiln_repair"),
        ("promote project_galze.md", "project_glaze"),
    ],
)
def test_a_near_miss_gets_a_suggestion_and_changes_nothing(store, typed, meant):
    before = store.snapshot()
    done = store.run(*typed.split())
    assert done.returncode == 2
    assert f"did you mean `{meant}`?" in done.stderr
    assert store.snapshot() == before


@pytest.mark.parametrize("typed", ["pottery", "--pottery", "forget pottery"])
def test_a_word_that_is_like_nothing_gets_none(store, typed):
    done = store.run(*typed.split())
    assert done.returncode == 2
    assert "did you mean" not in done.stderr


def test_help_is_a_command(project):
    assert project.run("help").stdout == project.run("--help").stdout
    assert project.run("help", "merge").stdout.startswith("usage: memlint merge")


@pytest.mark.parametrize("folder", ["help", "checks"])
def test_a_folder_with_such_a_name_is_still_checked(project, folder):
    project.write(f"{folder}/MEMORY.md", "- Glaze is mixed by weight.\n")
    assert "in 1 store" in project.run(folder).stdout


def test_a_run_without_a_typo_does_not_import_difflib(store):
    imports = store.run(STORE, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "argparse" in imports
    assert "difflib" not in imports


@pytest.mark.parametrize("stem", [".memlint", "../home/.config/memlint/settings"])
def test_settings_with_the_other_ending_are_not_passed_over(store, stem):
    store.write(f"{stem}.yml", "fail-on: error\n")
    done = store.check()
    assert done.returncode == 2
    assert ".yaml; rename it" in done.stderr
    store.write(f"{stem}.yaml", "fail-on: error\n")
    assert store.check().returncode == 0


def test_rule_lists_a_category(project):
    listed = project.run("rule", "stale").stdout.splitlines()
    assert len(listed) > 1
    assert listed == [line for line in project.run("rule").stdout.splitlines() if line.split()[1] == "stale"]
