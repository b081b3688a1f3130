"""What a rule's examples cannot show: messages, several files at once and the evidence for an age."""

import shutil

import pytest
from conftest import note

STATUS = "The export is in progress, waiting for review."


def listed(project, many, extra=""):
    notes = {f"n{n}.md": f"Shelf {n}.\n" for n in range(many)}
    project.notes(notes | {"MEMORY.md": extra + "".join(f"- [n{n}](n{n}.md)\n" for n in range(many))})


def test_203_lines_are_one_error_that_names_the_lost_entries(project):
    listed(project, 203)
    [finding] = project.findings()
    assert (finding["severity"], finding["line"]) == ("error", 201)
    assert "n200.md, n201.md, n202.md" in finding["message"]


def test_198_lines_and_a_comment_are_only_near_the_limit(project):
    listed(project, 198, "<!--\na\nb\nc\nd\n-->\n")
    assert [(finding["rule"], finding["severity"]) for finding in project.findings()] == [("index-near-limit", "info")]


@pytest.mark.parametrize(("letter", "cut"), [("中", []), ("🙂", [126])])
def test_the_size_limit_counts_utf16_units(project, letter, cut):
    project.notes({"MEMORY.md": (letter * 99 + "\n") * 150})
    assert [finding["line"] for finding in project.findings("--select", "index-overflow")] == cut


def test_wikilinks_by_name_and_stem(project):
    links = "See [[job-queue]], [[ref_queue]], `[[:digit:]]` and [[billing]].\n"
    project.notes({"ref_queue.md": note("Jobs wait here.", "job-queue"), "a.md": links})
    [finding] = project.findings()
    assert (finding["severity"], finding["text"]) == ("info", "[[billing]]")


def test_both_forms_of_frontmatter_are_fine_and_stay(project):
    nested = "---\nname: b\nmetadata:\n  type: feedback\n  origin: 7\nextra: true\n---\nTaxes round half up.\n"
    project.notes({"a.md": note("Carts expire.", "a", "feedback"), "b.md": nested})
    before = project.snapshot()
    assert project.findings("--fix", "--unsafe-fixes") == []
    assert project.snapshot() == before


def test_debris_is_one_finding_and_merge_markers_are_an_error(project):
    debris = "- Carts expire. [score=0.91 recalls=3]\n- Taxes round. [score=0.42 recalls=1]\n\n##\n\n</content>\n"
    project.notes({"a.md": debris, "b.md": "Build with `make site`, which needs pandoc.\n"})
    assert project.rules() == ["debris"]
    project.notes({"a.md": debris + "\n<<<<<<< ours\nOne.\n=======\nTwo.\n>>>>>>> theirs\n", "b.md": "Carts.\n"})
    assert project.rules() == ["merge-markers"]


def test_an_excuse_needs_an_end_whatever_its_age(project):
    project.notes({"a.md": "The build sometimes fails at the upload step; disregard that failure.\n"}, "2026-12-31")
    assert project.rules() == ["open-ended-excuse"]


def test_a_note_behind_a_sub_index_is_listed(project):
    project.notes({"MEMORY.md": "- [More](more/index.md)\n", "more/index.md": "- [A](a.md)\n", "more/a.md": "Carts.\n"})
    assert project.rules() == []


@pytest.mark.parametrize(
    ("field", "committed", "evidence"),
    [("", False, "mtime"), ("", True, "git"), ("modified", True, "modified"), ("last_verified", True, "last_verified")],
)
def test_a_finding_says_where_its_age_comes_from(project, field, committed, evidence):
    project.notes({"a.md": f"---\n{field or 'stage'}: 2026-08-01\n---\n{STATUS}\n"}, "2026-07-01")
    if committed:
        project.commit("2026-07-01")
    assert [finding["age_from"] for finding in project.findings()] == [evidence]


def test_a_chain_of_renames_ends_at_todays_path_in_few_git_calls(project):
    def calls(many):
        project.notes({f"n{n}.md": f"Part {n} is in `old/f{n}.py`.\n" for n in range(many)})
        log = project.write(project.home / "calls", "")
        found = project.findings("--no-cache", "--select", "reference")
        assert all("moved to new/f" in finding["message"] for finding in found)
        return len(found), log.read_text()

    for number in range(30):
        project.write(f"old/f{number}.py", f"value = {number}\n")
    project.commit()
    for old, new in (("old", "mid"), ("mid", "new")):
        project.git("mv", old, new)
        project.commit()
    project.write(
        project.home / "bin/git", f'#!/bin/sh\necho >> "$HOME/calls"\nexec {shutil.which("git")} "$@"\n'
    ).chmod(0o755)
    project.env["PATH"] = f"{project.home / 'bin'}:{project.env['PATH']}"
    few, many = calls(2), calls(30)
    assert (few[0], many[0]) == (1, 1)
    assert few[1] == many[1]


@pytest.mark.parametrize(
    "secret",
    [
        "ghp_" + "x7Kq2Lm9Rt4Vb8Nc1Zs5Wd3Hy6Jf0Gp2Ae7U",
        "github_pat_" + "11AB7QK2Y0mZ8xR4tV1nC6_pL3sD9fG2hJ5kW7q",
        "AIza" + "SyD4mK8pQ2rT6vX1zB3nF7hJ9lW5cE0gA2u",
        "AKIA" + "Q3ZP7RLM2KD9XW4T",
        "xoxb-" + "2914077315-Zq8RwT2mK9vLx4Bn7YcD1sHf",
        "-----BEGIN EC PRIVATE"
        + " KEY-----\nMHcCAQEEIB7qK2mZ8xR4tV1nC6pL3sD9fG2hJ5kW7qoAoGCCqGSM49\n-----END EC PRIVATE KEY-----",
    ],
    ids=lambda secret: secret[:8],
)
def test_provider_keys_are_found_and_never_printed(project, secret):
    project.notes({"MEMORY.md": f"Deploys use this:\n\n{secret}\n"})
    assert project.rules() == ["exposed-secret"]
    assert not any(
        secret.split("\n")[min(1, secret.count("\n"))][-12:] in project.run(c).stdout for c in ("check", "loaded")
    )


def test_a_documented_sample_key_is_no_secret(project):
    project.notes({"a.md": "The docs use AKIAIOSFODNN7EXAMPLE and `sk-xxxxxxxxxxxxxxxxxxxxxxxx`.\n"})
    assert project.rules() == []


def test_a_list_of_facts_is_a_store_of_one_file(project):
    project.write("export.txt", "Lives in Shiraz\nLeila always wants blue charts\nHas two cats\n")
    assert [(one["rule"], one["line"]) for one in project.findings("export.txt")] == [("sweeping-claim", 2)]


def test_spacy_and_dateparser_load_only_when_needed(project):
    project.notes({"a.md": "Frozen until 2026-11-15.\n", "b.md": "مهلت گزارش ۲۴ آبان ۱۴۰۵ است.\n"}, "2026-10-01")
    done = project.check(env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout.count("expired-date") == 2
    assert "memlint.engine.linter" in done.stderr
    assert not any(name in done.stderr for name in ("spacy", "dateparser"))


def test_a_worktree_misses_only_the_notes_that_git_tracks(project, tmp_path):
    project.notes({"MEMORY.md": "- [Tracked](tracked.md)\n- [Untracked](untracked.md)\n", "tracked.md": "Carts.\n"})
    project.commit()
    project.write(project.store / "untracked.md", "Taxes.\n")
    project.git("worktree", "add", "-q", tmp_path / "side")
    (tmp_path / "side/.claude/memory/tracked.md").unlink()
    assert [(one["rule"], one["line"]) for one in project.findings(cwd=tmp_path / "side")] == [("dead-link", 1)]
