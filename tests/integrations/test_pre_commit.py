"""Real commits through the real pre-commit, which installs memlint from this repository's last commit."""

import subprocess

import pytest
from conftest import ROOT, STORE, Project, installer_variables, needed
from test_audit import store_of

pytestmark = [pytest.mark.installs, pytest.mark.xdist_group("pre-commit")]


@pytest.fixture(scope="module")
def environments(tmp_path_factory):
    needed((ROOT / ".git").exists(), "a git checkout")
    return tmp_path_factory.mktemp("pre-commit")


@pytest.fixture
def repository(tmp_path, environments):
    project = Project(tmp_path)
    project.env |= installer_variables() | {"PRE_COMMIT_HOME": str(environments)}
    project.write(project.home / ".gitconfig", "[safe]\ndirectory = *\n")
    project.notes({"a.md": "Carts.\n", "b.md": "Taxes.\n"})
    project.write("app.py", "")
    project.commit()
    assert project.run("install", "pre-commit", "--source", ROOT.as_uri()).returncode == 0
    project.commit()
    subprocess.run(["pre-commit", "install"], cwd=project.root, env=project.env, check=True)
    return project


def commit(project, *args, cwd=None):
    command = ["git", "commit", "--allow-empty", "-m", "Change", *args]
    done = subprocess.run(command, cwd=cwd or project.root, env=project.env, capture_output=True, text=True)
    return done.returncode == 0, done.stdout + done.stderr


def test_a_commit_that_only_deletes_a_note_is_blocked(repository):
    repository.git("rm", "-q", f"{STORE}/a.md")
    passed, said = commit(repository)
    assert not passed
    assert "dead-link" in said


def test_warnings_and_private_errors_are_shown_and_never_block(repository):
    private = repository.write(store_of(repository, repository.root) / "MEMORY.md", "- [Gone](gone.md)\n")
    repository.write(f"{STORE}/a.md", "Leila always wants blue charts.\n")
    passed, said = commit(repository, "-a")
    assert passed
    assert "sweeping-claim" in said
    assert "dead-link" in said
    assert private.read_text() == "- [Gone](gone.md)\n"


def test_a_teammate_with_no_memory_passes(repository):
    repository.git("rm", "-qr", STORE)
    assert commit(repository)[0]


def test_in_a_linked_worktree_under_commit_a(repository, tmp_path):
    repository.git("worktree", "add", "-q", tmp_path / "side")
    (tmp_path / "side/app.py").write_text("pass\n")
    assert commit(repository, "-a", cwd=tmp_path / "side")[0]
    (tmp_path / "side" / STORE / "b.md").unlink()
    assert not commit(repository, "-a", cwd=tmp_path / "side")[0]


def test_the_fixing_hook_edits_only_tracked_memory(repository):
    config = repository.root / ".pre-commit-config.yaml"
    config.write_text(config.read_text().replace("id: memlint", "id: memlint-fix"))
    private = repository.write(store_of(repository, repository.root) / "MEMORY.md", "- [Gone](gone.md)\n")
    repository.write(f"{STORE}/c.md", "Refunds.\n")
    repository.git("add", "-A")
    assert not commit(repository)[0]
    assert repository.read("MEMORY.md").endswith("- [c](c.md)\n")
    assert private.read_text() == "- [Gone](gone.md)\n"
    assert commit(repository, "-a")[0]
