import pytest
from conftest import STORE

LONG_AGO = "2026-06-01"


@pytest.mark.parametrize("committed", [False, True])
@pytest.mark.parametrize(
    "sentence", ["The audit is due on 15 October.", "The shop will open on 2026-10-15.", "The fair is on 2026-10-15."]
)
def test_verifying_a_note_does_not_hide_its_passed_deadline(project, sentence, committed):
    project.notes({"plan.md": f"---\nname: plan\n---\n{sentence}\n"}, LONG_AGO)
    if committed:
        project.commit(LONG_AGO)
    assert "expired-date" in project.rules()
    project.write(f"{STORE}/plan.md", f"---\nname: plan\nlast_verified: 2026-12-30\n---\n{sentence}\n")
    assert "expired-date" in project.rules()


@pytest.mark.parametrize(
    ("text", "severity"),
    [
        ("## Next steps\n\n- Add the icons", "warning"),
        ("## Backlog\n\n- Add the icons", "info"),
        ("## Current state\n\n- Hall\n- Foyer", "info"),
    ],
)
def test_what_is_not_worth_an_edit_is_only_info(project, text, severity):
    project.notes({"plan.md": text}, LONG_AGO)
    assert [one["severity"] for one in project.findings() if one["rule"] == "old-status"] == [severity]


def test_the_old_sections_of_one_note_are_one_finding(project):
    project.notes({"plan.md": "## Next steps\n\n- Add the icons\n\n## Blockers\n\n- The bank's keys"}, LONG_AGO)
    [finding] = [one for one in project.findings() if one["rule"] == "old-status"]
    assert {finding["line"], *(side["line"] for side in finding["related"])} == {1, 5}


def test_an_index_line_is_as_fresh_as_its_note(project):
    project.notes({"MEMORY.md": "- [Export](export.md) — in progress\n"}, LONG_AGO)
    project.write(f"{STORE}/export.md", "The export is in progress, and the header row works.\n")
    assert "old-status" not in project.rules()
