"""What an agent's server calls: a check of an unsaved note, and the judge's questions."""

import json

import pytest
from conftest import STORE

import memlint
from memlint.api.notes import check_note
from memlint.api.questions import answer_question, list_questions

FERRY = "Ferry bookings are confirmed by the harbour office over the phone."


@pytest.fixture
def harbour(project, monkeypatch):
    monkeypatch.setattr("os.environ", dict(project.env))
    monkeypatch.chdir(project.root)
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    project.notes({"ferry.md": f"{FERRY}\n"})
    return project


def test_an_unsaved_note_gets_its_findings_and_the_passages_that_bear_on_it(harbour):
    before = harbour.snapshot()
    note = check_note(f"{STORE}/new.md", "Keep the upload timeout at 90 seconds.\n\nFerry bookings go by web form.\n")
    assert "different-value" in [finding.rule for finding in note.report.findings]
    assert FERRY in [passage.text for passage in note.passages]
    assert check_note("README.md", FERRY) is None
    assert harbour.snapshot() == before


def test_questions_are_taken_and_answered(harbour):
    [question] = list_questions()
    faults = [{"kind": "stale", "file": "ferry.md", "quote": quote} for quote in (FERRY, "Not in the note.")]
    with pytest.raises(memlint.MemlintError, match="no JSON"):
        answer_question(question, "Looks fine.")
    said = []
    assert answer_question(question, json.dumps({"faults": faults}), notify=said.append) == 1
    assert said == ['dropped fault 2: ferry.md has no sentence with the words "Not in the note."']
    assert [finding.rule for finding in memlint.check().findings] == ["judged-stale"]
    assert list_questions() == []
