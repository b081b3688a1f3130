import pytest

LONG_AGO = "2026-06-01"
OPEN = "The export is half done. The schema has not come yet, so we are waiting for it."


def old_statuses(project):
    return [finding for finding in project.report()["findings"] if finding["rule"] == "old-status"]


@pytest.mark.parametrize(
    ("title", "body", "severity"),
    [
        ("Export", OPEN, "warning"),
        ("Export shipped", "## Remaining work\n\n- Add a footer", "info"),
        ("Check the export when the runs are complete", OPEN, "warning"),
        ("Export", "## Remaining work (out of scope)\n\n- Add a footer", "info"),
    ],
)
def test_what_is_true_but_not_worth_an_edit_is_info(project, title, body, severity):
    project.notes({"export.md": f"---\nname: {title}\ntype: project\n---\n{body}\n"}, LONG_AGO)
    assert [finding["severity"] for finding in old_statuses(project)] == [severity]


def test_many_old_statuses_are_shown_as_a_few(project):
    subjects = ["export", "search", "login", "billing", "map", "chat", "upload", "survey", "kiosk"]
    project.notes({f"{subject}.md": f"The {subject} is half done." for subject in subjects}, LONG_AGO)
    messages = [finding["message"] for finding in old_statuses(project)]
    assert len(messages) == 6
    assert sum("and 3 more like it" in message for message in messages) == 1


@pytest.mark.parametrize(
    ("text", "is_log"), [("- 2026-03-01 a\n- 2026-03-02 b\n- 2026-03-03 c\n", True), ("Keep it short.\n", False)]
)
def test_an_imported_changelog_claims_nothing(project, text, is_log):
    project.write("src/old.py", "A = 1\n")
    project.write("CLAUDE.md", "@changelog.md\n")
    project.write("changelog.md", f"{text}\nThe rates are in `src/old.py`.\n")
    project.notes({"tax.md": "Prices include tax."})
    project.commit("2026-06-01")
    (project.root / "src/old.py").unlink()
    project.commit("2026-07-01")
    assert ("missing-file" not in project.rules()) == is_log


def test_the_statuses_of_an_index_are_one_finding(project):
    index = "## Export (in progress)\n\n- a\n- b\n- c\n\n## Search (in progress)\n\n- d\n- e\n- f\n"
    project.notes({"MEMORY.md": index}, LONG_AGO)
    [finding] = old_statuses(project)
    assert "and 1 more like it" in finding["message"]


def test_the_status_of_a_dated_note_is_a_hint(project):
    project.notes({"export_2026-06-01.md": OPEN}, LONG_AGO)
    assert [finding["severity"] for finding in old_statuses(project)] == ["info"]


def test_a_copy_of_a_store_adds_no_finding(project):
    for agent in ("builder", "tester"):
        project.write(f".claude/agent-memory/{agent}/MEMORY.md", "- [Export](export.md)\n", LONG_AGO)
        project.write(f".claude/agent-memory/{agent}/export.md", OPEN, LONG_AGO)
    [finding] = old_statuses(project)
    assert "tester" in finding["related"][-1]["path"]
