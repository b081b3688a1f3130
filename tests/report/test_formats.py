import json
import os
import re
from pathlib import Path

import jsonschema
import pytest
from conftest import STORE, needed, note
from markdown_it import MarkdownIt
from test_audit import store_of

PUBLISHED = ("sarif", "github", "gitlab", "markdown")
FORMATS = ("text", "concise", "json", *PUBLISHED)
HOSTILE = "%0A::error::x ##[error] {0} [a](b) `c` *d* <img src=x> \x1b[2J\x07"


@pytest.fixture
def hostile(project):
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    index = f"- [a](a%20b,c.md)\n- [x](<::error:: {{0}} %250A\x1b.md>)\n- [{HOSTILE}](gone.md)\n"
    timeout = note(f"Keep the upload timeout at 90 seconds\n::error::boom {HOSTILE}.", "upload-timeout", "feedback")
    project.notes({"MEMORY.md": index, "a b,c.md": timeout, "::warning::{0}.md": f"::error:: {HOSTILE}\n"})
    project.commit()
    return project


@pytest.mark.parametrize("name", FORMATS)
def test_note_text_stays_text(hostile, name):
    text = hostile.check("--output-format", name, "--min-confidence", "low").stdout
    assert "dead-link" in text
    assert not re.search("[\x00-\x09\x0b-\x1f]|##\\[", text)
    commands = [line for line in text.split("\n") if line.strip().startswith("::")]
    if name == "github":
        assert len(commands) == len(hostile.findings("--min-confidence", "low"))
        assert all(line.count("%0A") == 1 for line in commands)
    else:
        assert commands == []


def test_markdown_renders_no_markup_of_a_note(hostile):
    page = MarkdownIt().render(hostile.check("--output-format", "markdown").stdout)
    assert "&lt;img" in page
    assert set(re.findall(r"<(\w+)", page)) <= {"h2", "h3", "p", "ul", "li", "code", "blockquote"}


def test_sarif_is_valid(hostile):
    schema = json.loads(Path(needed(os.environ.get("SARIF_SCHEMA"), "SARIF_SCHEMA")).read_text())
    hostile.check("--output-format", "sarif", "--min-confidence", "low", "--output-file", "out/r.sarif")
    sarif = json.loads((hostile.root / "out/r.sarif").read_text())
    jsonschema.validate(sarif, schema)
    results = sarif["runs"][0]["results"]
    assert any("{{0}}" in result["message"]["text"] for result in results)
    [pair] = [result for result in results if result["relatedLocations"]]
    assert pair["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == f"{STORE}/a%20b%2Cc.md"
    assert "[CLAUDE.md:1](1)" in pair["message"]["text"]


def test_gitlab_paths_start_at_the_root(hostile):
    issues = json.loads(hostile.check("--output-format", "gitlab", cwd=hostile.store).stdout)
    assert len({issue["fingerprint"] for issue in issues}) == len(issues) > 2
    assert all(issue["location"]["path"].startswith(STORE) for issue in issues)


@pytest.mark.parametrize("name", PUBLISHED)
def test_published_formats_leave_out_what_is_private_unless_named(project, name):
    project.write(project.home / ".claude/CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes({"a.md": note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")})
    project.commit()
    private = project.write(store_of(project, project.root) / "MEMORY.md", "- [Diary](diary.md)\n")
    assert sorted(project.rules()) == ["dead-link", "different-value"]
    done = project.check("--output-format", name)
    assert done.returncode == 0
    assert not re.search(f"diary|30 seconds|{project.home}", done.stdout + done.stderr)
    assert "diary" in project.check("--output-format", name, private.parent).stdout


@pytest.mark.parametrize("name", FORMATS)
def test_a_secret_is_masked_in_every_format(project, name):
    key = "sk-ant-" + "api03-Zq8RwT2mK9vLx4Bn7YcD1sHf"
    project.notes({"a.md": f"Leila always wants blue charts, from {key} on.\n"})
    text = project.check("--output-format", name).stdout
    assert "exposed-secret" in text
    assert key[-8:] not in text


def test_the_terminal_report(project):
    project.notes({"a.md": "Leila always wants blue charts.\n"})
    assert project.check().stdout.split("\n")[:5] == [
        f"In {STORE}:",
        "",
        'warning[sweeping-claim]: A sweeping claim ("always wants") with no reason, scope or source',
        "  --> a.md:1",
        "    | Leila always wants blue charts.",
    ]


def test_an_instruction_file_does_not_pass_for_a_note(project):
    project.notes({"a.md": "Indent with tabs, not spaces.\n"})
    project.write("CLAUDE.md", "Indent with spaces, not tabs.\n")
    assert re.findall(r"--> (\S+)", project.check().stdout) == ["a.md:1", "./CLAUDE.md:1"]


def test_past_a_screenful_the_rest_is_summed_up_with_the_command_that_shows_it(project):
    project.notes({f"n{n}.md": f"password: Quince!44{n}7\n" for n in range(40)})
    text = project.check().stdout
    assert text.count("\n") < 70
    assert text.count("= why:") == 1
    assert re.search(r"\d+  error\[exposed-secret\]", text)
    command = re.search("To see them: memlint (.*)", text)[1]
    assert project.run(*command.split()).stdout.count("error[exposed-secret]") == len(project.findings()) == 40


def test_a_commit_hears_of_a_warning_once_and_of_an_error_until_it_is_mended(project):
    project.notes({"a.md": "Leila always wants blue charts.\n"})
    project.commit()
    assert "sweeping-claim" in project.check("--pre-commit").stdout
    assert project.check("--pre-commit").stdout == ""
    (project.store / "a.md").unlink()
    assert [project.check("--pre-commit").returncode for _ in range(2)] == [1, 1]


def test_a_fault_in_an_instruction_file_is_reported_once_however_many_stores_it_binds(project):
    project.write("CLAUDE.md", "Seed the database with `scripts/seed.py`.\n")
    project.write("scripts/seed.py", "print()\n")
    for agent in ("writer", "tester"):
        project.write(f".claude/agent-memory/{agent}/MEMORY.md", f"- The {agent} works alone.\n")
    project.commit("2026-12-01")
    project.git("rm", "-q", "scripts/seed.py")
    project.commit()
    assert project.rules() == ["missing-file"]


def test_one_passage_that_two_rules_report_is_one_finding(project):
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    text = "Keep the upload timeout at 90 seconds until 2026-10-01."
    project.notes({"a.md": note(text, "upload-timeout", "feedback")}, "2026-09-01")
    [finding] = project.findings()
    labels = [side["label"] for side in finding["related"]]
    assert {finding["rule"], *re.findall(r"also ([\w-]+):", " ".join(labels))} == {"different-value", "expired-date"}
    assert "says otherwise" in labels


def test_the_output_file_never_replaces_a_note(hostile):
    before = hostile.snapshot()
    for name in ("CLAUDE.md", f"{STORE}/MEMORY.md", f"{STORE}/new.md"):
        assert hostile.check("--output-file", name).returncode == 2
    assert hostile.snapshot() == before


def test_ci_uses_history_and_names_a_shallow_clone(project, tmp_path):
    project.notes({"a.md": note("The export is in progress, waiting for review.", "export")})
    project.commit("2026-06-01")
    project.commit()
    for name, depth in (("whole", "9"), ("shallow", "1")):
        project.git("clone", "-q", "--depth", depth, project.root.as_uri(), tmp_path / name)
    whole, shallow = (project.report(cwd=tmp_path / name, env={"CI": "true"}) for name in ("whole", "shallow"))
    assert [finding["age_from"] for finding in whole["findings"]] == ["git"]
    assert "shallow clone" in shallow["notices"][0]


def test_without_memory_ci_fails_and_says_where_it_looked(project):
    project.commit()
    done = project.check("--output-format", "github")
    assert done.returncode == 2
    assert "nothing was checked" in done.stderr
    assert ".claude/memory" in done.stderr
    assert project.check("--allow-empty").returncode == 0
