import shutil
import stat
import tempfile
from pathlib import Path

import pytest
from conftest import STORE, Project, note
from hypothesis import given, settings
from hypothesis import strategies as st

TEXTS = (
    "Keep the upload timeout at 90 seconds.",
    "Keep the upload timeout at 30 seconds.",
    "The upload test runs next week.",
    "Seed the database with `scripts/seed.py`, then run `make reindex`.",
    "Install the packages with `yarn install`.",
    "لیلا همیشه نمودار آبی می‌خواهد.",
    "The upload export is in progress, waiting for review. [[n1]]",
)
FILES = {
    "CLAUDE.md": ("- Keep the upload timeout at 30 seconds.\n", "- Keep the upload timeout at 90 seconds.\n", None),
    ".memlint.yaml": ("ignore: [stale]\n", "min-confidence: low\n", "rules: {old-status: {days: 2}}\n", None),
    "scripts/seed.py": ("seed\n", None),
    "Makefile": ("reindex:\n\ttrue\n", "test:\n\ttrue\n"),
    "pnpm-lock.yaml": ("", None),
    ".gitignore": ("scripts/\n", None),
    **{f"{STORE}/n{n}.md": (*(note(text, f"n{n}") for text in TEXTS), None) for n in range(3)},
}
edits = st.sampled_from([(name, text) for name, texts in FILES.items() for text in texts])
steps = st.lists(st.one_of(edits, edits, st.sampled_from(("commit", "wait"))), min_size=4, max_size=8)


@settings(max_examples=12)
@given(steps)
def test_the_cache_never_changes_a_result(steps):
    with tempfile.TemporaryDirectory() as scratch:
        project, month = Project(Path(scratch)), 1
        project.notes({f"n{n}.md": note(TEXTS[n * 3 % 5], f"n{n}") for n in range(3)})
        for name in ("CLAUDE.md", "scripts/seed.py", "Makefile"):
            project.write(name, FILES[name][0])
        project.commit()
        project.check()
        for step in steps:
            month += step == "wait"
            today = f"2027-{month:02}-01"
            if step == "commit":
                project.commit(today)
            elif step != "wait" and step[1] is None:
                (project.root / step[0]).unlink(missing_ok=True)
            elif step != "wait":
                project.write(*step, today)
            fresh = project.report("--no-cache", today=today)
            assert [project.report(today=today) for _ in range(2)] == [fresh, fresh]


@pytest.fixture
def cache(project):
    shutil.rmtree(project.home / ".cache", ignore_errors=True)
    project.notes({"a.md": "Leila always wants blue charts. password: Quince!4417\n"})
    project.expected = project.report("--no-cache")
    assert not (project.home / ".cache").exists()
    assert project.report() == project.expected
    return project.home / ".cache/memlint/results-v5"


def test_it_is_private_and_holds_no_secret(cache):
    assert {stat.S_IMODE(path.stat().st_mode) for path in (cache, *cache.iterdir())} == {0o700, 0o600}
    assert not any(b"Quince" in path.read_bytes() for path in cache.iterdir())


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"blue", b"pink")]
)
def test_a_damaged_one_does_no_harm(project, cache, damage):
    for path in cache.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert project.report() == project.expected


def test_one_that_others_can_enter_is_not_used(project, cache):
    for path in cache.iterdir():
        path.unlink()
    cache.chmod(0o777)
    assert project.report() == project.expected
    assert list(cache.iterdir()) == []


def test_one_that_cannot_be_written_does_no_harm(project, cache):
    assert project.report(env={"XDG_CACHE_HOME": str(project.store / "a.md")}) == project.expected


def test_it_is_bounded(project, cache):
    for number in range(1100):
        (cache / f"old{number}").touch()
    project.notes({"a.md": "Carts.\n"})
    project.check()
    assert len(list(cache.iterdir())) == 1000


def test_a_changed_rule_file_is_seen(project):
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.notes({"a.md": "Leila always wants blue charts.\n"})
    for words in ("First", "Other"):
        project.write("ours/taste.yaml", f"kind: sweeping-claim\ncategory: advice\nmessage: {words}\n")
        assert project.findings("--select", "taste")[0]["message"] == words


def test_a_change_to_the_users_ignored_files_is_seen(project):
    project.write("scripts/seed.py", "seed\n")
    project.notes({"a.md": "Seed the database with `scripts/seed.py`.\n"})
    project.commit()
    project.git("rm", "-q", "scripts/seed.py")
    project.commit()
    ignored = project.write(project.home / "ignored", "")
    project.git("config", "--global", "core.excludesFile", ignored)
    assert project.rules() == ["missing-file"]
    ignored.write_text("scripts/\n")
    assert project.rules() == []


def test_it_holds_no_secret_of_an_old_commit(project):
    project.notes({"a.md": "The panel is on port 81. password: Quince!4417\n"})
    project.commit()
    project.notes({"a.md": "The panel is on port 81.\n"})
    project.commit()
    project.check()
    entries = list((project.home / ".cache/memlint").glob("*/*"))
    assert entries
    assert not any(b"quince" in path.read_bytes().lower() for path in entries)


def test_a_sentence_that_moves_before_a_commit_keeps_its_age(project):
    sentence = "The upload test of the billing service runs next week.\n"
    project.notes({"a.md": f"Carts.\n\n{sentence}", "b.md": "Shelves.\n"}, "2026-03-02")
    project.commit("2026-03-02")
    project.check()
    project.notes({"a.md": "Carts.\n", "b.md": f"Shelves.\n\n{sentence}"})
    # With another state folder, only the cached history can tell.
    [finding] = project.findings(env={"XDG_STATE_HOME": str(project.home / "other")})
    assert (finding["rule"], finding["path"]) == ("relative-time", f"{STORE}/b.md")


def is_cached(project, word):
    return any(word.encode() in path.read_bytes() for path in (project.home / ".cache/memlint").glob("*/*"))


@pytest.mark.parametrize("subject", ["Rotate the panel to Quince!4417", "Das Passwort ist Medlar!5528"])
def test_it_holds_no_secret_of_a_commit_subject(project, subject):
    project.notes({"a.md": "The panel is on port 81. password: Quince!4417\n"})
    project.commit()
    project.git("commit", "-q", "--allow-empty", "-m", subject)
    project.check()
    assert is_cached(project, "The panel is on port 81")
    assert not is_cached(project, subject.rpartition(" ")[2])


def test_it_holds_no_value_that_turns_out_to_be_a_secret(project):
    project.notes({"a.md": "The panel takes Quince!4417 until 2026-03-05.\n"}, "2026-02-01")
    project.check("--select", "stale")
    assert is_cached(project, "Quince!4417")
    project.notes({"a.md": "The panel password: Quince!4417\n"})
    project.check()
    assert not is_cached(project, "Quince!4417")


def test_it_holds_nothing_of_a_purged_note(project):
    project.notes({"a.md": "The panel takes Quince!4417 until 2026-03-05.\n", "b.md": "Carts.\n"}, "2026-02-01")
    project.check("--select", "stale")
    assert project.run("forget", "a.md").returncode == 0
    assert is_cached(project, "Quince!4417")
    assert project.run("purge", "a.md").returncode == 0
    assert not is_cached(project, "Quince!4417")
