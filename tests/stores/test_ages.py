"""A sentence keeps its age, and only a sentence that says something else is new."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import STORE, note

LONG_AGO = "2026-01-05"
OPEN = "The ferry timetable import is still in progress, blocked on review."
OTHER = "The harbour feed arives as XML."


def stamped(body, day):
    return f"---\nname: Ferries\nmetadata:\n  type: project\n  modified: {day}T09:30:00.000Z\n---\n\n{body}\n"


def since(project, *args, **how):
    """The day from which each old status is counted."""
    found = project.findings("--select", "old-status", *args, **how)
    return [LONG_AGO if LONG_AGO in finding["message"] else finding["message"] for finding in found]


def call(project, code):
    code = f"import datetime, memlint; today = datetime.date(2027, 1, 1); {code}"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=project.root, env=project.env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture(params=["by the record", "by git alone", "by git, before the commit"])
def edit(request, project):
    """Writes a note long ago, and another text of it today."""

    def write_both(first, second):
        project.notes({"a.md": stamped(first, LONG_AGO)}, LONG_AGO)
        if "git" in request.param:
            project.commit(LONG_AGO)
        else:
            project.check()
        project.write(f"{STORE}/a.md", stamped(second, "2027-01-01"))
        if request.param == "by git alone":
            project.commit()

    return write_both


@pytest.mark.parametrize(
    "after",
    [
        f"{OPEN} {OTHER.replace('arives', 'arrives')} Fares are in a second file.",
        f"{OPEN.replace('timetable', 'timetabble')} {OTHER}",
        f"- {OTHER}\n- {OPEN.replace('import is', '**import**' + chr(10) + '  is')}",
    ],
    ids=["beside it", "a typo in it", "reformatted"],
)
def test_an_edit_that_leaves_its_meaning_alone(project, edit, after):
    edit(f"{OPEN} {OTHER}", after)
    assert since(project) == [LONG_AGO]


def test_a_reworded_sentence_is_new(project, edit):
    edit(OPEN, "The ferry timetable import is still in progress, blocked on the port's new API.")
    assert since(project) == []


def test_a_sentence_added_by_hand_is_newer_than_the_stamp(project):
    project.notes({"a.md": stamped(OTHER, LONG_AGO)}, LONG_AGO)
    project.check()
    project.write(f"{STORE}/a.md", stamped(f"{OTHER}\n\n{OPEN}", LONG_AGO))
    assert since(project) == since(project, "--no-cache") == []


def test_the_same_words_in_a_new_note_are_new(project):
    project.notes({"a.md": note(OPEN)}, LONG_AGO)
    project.check()
    project.write(f"{STORE}/b.md", note(OPEN))
    assert [finding["path"] for finding in project.findings("--select", "old-status")] == [f"{STORE}/a.md"]


def test_text_that_moves_in_two_writes(project):
    project.notes({"a.md": note(f"{OTHER}\n\n{OPEN}")}, LONG_AGO)
    for name, body in (("b.md", OPEN), ("a.md", OTHER)):
        project.check()
        project.write(f"{STORE}/{name}", note(body))
    assert since(project) == [LONG_AGO]


@pytest.mark.parametrize("committed", [True, False])
def test_git_mv_of_a_whole_store(project, committed):
    project.write("old-memory/MEMORY.md", "- [a](a.md)\n")
    project.write("old-memory/a.md", note(OPEN))
    project.commit(LONG_AGO)
    (project.root / ".claude").mkdir()
    project.git("mv", "old-memory", STORE)
    if committed:
        project.commit()
    assert since(project) == [LONG_AGO]


@pytest.mark.parametrize(
    "body", [f"{OPEN}\n\nThe parser is `lib/feed.py`.", "The deadline for `lib/feed.py` is 2 March 2026."]
)
def test_a_fix_that_mends_a_path(project, body):
    project.write("lib/feed.py", "feed = 1\n")
    project.notes({"a.md": note(body)})
    project.commit(LONG_AGO)
    project.git("mv", "lib/feed.py", "lib/harbour.py")
    project.commit()
    before = project.findings("--select", "stale")
    project.check("--fix", "--unsafe-fixes")
    assert "lib/harbour.py" in project.read("a.md")
    project.commit()
    assert [one["message"] for one in project.findings("--select", "stale")] == [before[0]["message"]]


@pytest.mark.parametrize("committed", [True, False])
def test_last_verified_hides_an_old_status_but_no_passed_deadline(project, committed):
    body = f"{OPEN}\n\nThe pilots' strike runs to 2026-03-02."
    project.notes({"a.md": note(body)}, LONG_AGO)
    if committed:
        project.commit(LONG_AGO)
    assert project.rules("--select", "expired-date") == ["expired-date"]
    project.write(f"{STORE}/a.md", note(body).replace("type:", "last_verified: 2026-12-30\ntype:"))
    assert project.rules("--select", "expired-date") == ["expired-date"]
    assert since(project) == []


def test_unsaved_text_is_dated_but_not_recorded(project):
    project.notes({"a.md": note(OPEN)}, LONG_AGO)
    overlay = {f"{STORE}/a.md": note(f"{OPEN}\n\n{OTHER}")}
    assert call(project, f"print(memlint.check(overlay={overlay!r}, today=today).findings[0].rule)") == "old-status"
    [record] = (project.home / ".local/state/memlint/ages").glob("*.json")
    before = record.read_bytes()
    call(project, f"memlint.check(overlay={ {f'{STORE}/a.md': 'Gone.'}!r}, today=today)")
    assert record.read_bytes() == before


def test_the_text_before_a_write_seeds_the_record(project):
    project.notes({"a.md": stamped(f"{OPEN}\n\n{OTHER}", "2027-01-01")})
    assert since(project) == []
    arguments = f"'{STORE}/a.md', original={stamped(OPEN, LONG_AGO)!r}"
    call(project, f"from memlint.api.notes import check_note; check_note({arguments})")
    assert since(project) == [LONG_AGO]


def test_today_does_not_enter_the_record(project):
    project.notes({"a.md": note(OPEN)}, "2026-12-30")
    project.check(today="2020-01-01")
    assert since(project) == []


def test_the_record_is_private_versioned_and_holds_no_text(project):
    project.notes({"ferries.md": note(OPEN)}, LONG_AGO)
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: since(project), range(3))) == [[LONG_AGO]] * 3
    [record] = (project.home / ".local/state/memlint/ages").glob("*.json")
    assert (json.loads(record.read_bytes())["version"], record.stat().st_mode & 0o777) == (1, 0o600)
    assert not any(word in record.read_text() for word in ("ferr", "progress"))


@pytest.mark.parametrize(("content", "is_replaced"), [("", True), ('{"version": 1}', True), ('{"version": 2}', False)])
def test_a_record_that_cannot_be_read(project, content, is_replaced):
    project.notes({"a.md": note(OPEN)}, LONG_AGO)
    project.check()
    [record] = (project.home / ".local/state/memlint/ages").glob("*.json")
    record.write_text(content)
    assert since(project) == [LONG_AGO]
    assert (record.read_text() != content) == is_replaced


def test_a_state_folder_that_cannot_be_written(project):
    project.notes({"a.md": note(OPEN)}, LONG_AGO)
    assert since(project, env={"XDG_STATE_HOME": str(project.store / "a.md")}) == [LONG_AGO]


@pytest.mark.parametrize("pointer", ["[Ferries](a.md)", "**`a.md`**"])
def test_the_text_of_an_index_line_that_moves_to_its_note(project, pointer):
    project.notes({"MEMORY.md": f"- {pointer} — {OPEN}\n", "a.md": note(OTHER)})
    project.commit(LONG_AGO)
    project.notes({"MEMORY.md": f"- {pointer}\n", "a.md": note(f"{OTHER}\n\n{OPEN}")})
    project.commit()
    assert since(project) == [LONG_AGO]


def test_a_file_whose_lines_end_in_cr(project):
    project.notes({"a.md": note(OPEN).replace("\n", "\r")})
    project.commit(LONG_AGO)
    assert since(project) == [LONG_AGO]


def test_a_gutted_note_is_seen_without_git(project):
    steps = "".join(f"{n}. Moor boat {n} at berth {n} and check both of its lines.\n" for n in range(1, 9))
    project.notes({"a.md": note(steps)})
    assert project.rules("--select", "safety") == []
    project.write(f"{STORE}/a.md", note("As before."), "2026-12-31")
    assert project.rules("--select", "safety") == project.rules("--select", "gutted-note") == ["gutted-note"]


def test_persian_typed_on_an_arabic_keyboard(project):
    sentence = "انتقال برنامهٔ کشتی‌ها هنوز در حال انجام است و منتظر بازبینی است."
    project.notes({"a.md": note(sentence)}, LONG_AGO)
    project.check()
    project.write(f"{STORE}/a.md", note(sentence.replace("ی", "ي").replace("ک", "ك")))
    assert since(project) == [LONG_AGO]


def test_a_store_whose_path_is_not_utf8_keeps_its_ages(project):
    store = project.root / "caf\udce9"
    project.write(store / "MEMORY.md", "- [a](a.md)\n")
    for text, day in ((OPEN, LONG_AGO), (f"{OPEN}\n\n{OTHER}", "2027-01-01")):
        project.write(store / "a.md", note(text), day)
        assert project.rules(store, "--select", "stale") == ["old-status"]


@pytest.mark.parametrize("history", ["by the record", "by git alone", "by git, before the commit"])
def test_a_new_note_does_not_inherit_from_a_deleted_note_with_a_like_sentence(project, history):
    status = "The work is still in progress, blocked on review."
    ferries = f"The ferry timetable comes from the harbour office every spring. {OTHER} Fares are in a second file."
    project.notes({"ferries.md": note(f"{ferries}\n\n{status}")}, LONG_AGO)
    if "git" in history:
        project.commit(LONG_AGO)
    assert since(project) == [LONG_AGO]
    (project.store / "ferries.md").unlink()
    project.notes({"kilns.md": note(f"The new kiln needs a chimney and a gas line of its own.\n\n{status}")})
    if history == "by git alone":
        project.commit()
    assert since(project) == []


@pytest.mark.parametrize(("version", "days"), [("v1.2", [LONG_AGO]), ("v12", [])])
def test_a_number_that_loses_its_point_makes_a_new_sentence(project, edit, version, days):
    status = "The import of timetable {} is still in progress, blocked on review."
    edit(status.format("v1.2"), f"{status.format(version)} {OTHER}")
    assert since(project) == days
