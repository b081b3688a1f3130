"""The hook on the events that Claude Code 2.1.358 sent in one session, with its paths replaced."""

import json
import re
from pathlib import Path

import pytest
from conftest import ROOT, note
from test_audit import store_of

EVENTS = Path(__file__).with_name("claude_code_events.json").read_text(encoding="utf-8")
OPEN = "The billing migration is still in progress, blocked on review."
FERRY = "Ferry bookings are confirmed by the harbour office over the phone."
INDEX = "- [Billing](billing.md) — billing migration\n- [Ferry](ferry.md) — ferry bookings\n"


class Session:
    def __init__(self, project):
        self.project, self.store = project, store_of(project, project.root)
        self.events = json.loads(EVENTS.replace("{store}", str(self.store)).replace("{project}", str(project.root)))
        project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
        self.save("MEMORY.md", INDEX)
        self.save("billing.md", self.events["edit"]["tool_response"]["originalFile"], "2025-01-01")
        self.save("ferry.md", note(FERRY, "ferry", description="ferry bookings"))

    def save(self, name, text, *day):
        return self.project.write(self.store / name, text, *day)

    def send(self, name, **changes):
        """What the model is told."""
        done = self.project.run("hook", stdin=json.dumps(self.events[name] | changes))
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}").get("hookSpecificOutput", {}).get("additionalContext", "")

    def write(self, name, text, original=None):
        file = str(self.save(name, text))
        return self.send("write", tool_input={"file_path": file}, tool_response={"originalFile": original})


@pytest.fixture
def session(project):
    return Session(project)


def test_a_write_is_told_what_it_contradicts_and_the_other_side_only_once(session):
    session.save("upload.md", session.events["write"]["tool_response"]["content"])
    told = session.send("write")
    assert "[different-value]" in told
    assert told.count('"Keep the upload timeout at 30 seconds."') == 1


def test_a_note_written_by_a_command_is_shown_what_bears_on_it(session):
    assert session.send("other shell") == ""
    session.save("booking.md", re.search("'(.*)'", session.events["shell"]["tool_input"]["command"])[1] + "\n")
    assert f'ferry.md:7 "{FERRY}"' in session.send("shell")
    assert session.send("shell") == ""


def test_a_command_is_seen_in_a_committed_store_of_which_the_client_says_nothing(session):
    session.project.notes({"limits.md": "Keep the upload timeout at 90 seconds.\n"})
    assert "CLAUDE.md:1" in session.send("other shell", tool_input={"command": "cp draft .claude/memory/limits.md"})


def test_a_command_of_powershell_is_seen_too(session):
    session.project.notes({"limits.md": "Keep the upload timeout at 90 seconds.\n"})
    command = {"command": "Copy-Item draft .claude/memory/limits.md"}
    assert "CLAUDE.md:1" in session.send("other shell", tool_name="PowerShell", tool_input=command)
    [writes, _] = json.loads((ROOT / "plugin/hooks/hooks.json").read_text())["hooks"]["PostToolUse"]
    assert "PowerShell" in writes["matcher"].split("|")


def test_a_read_is_told_the_findings_of_its_note_once(session):
    assert session.send("read", tool_input={"file_path": str(session.store / "ferry.md")}) == ""
    assert f'"{OPEN}" [old-status]' in session.send("read")
    assert session.send("read") == ""


def test_an_edit_that_restamps_a_note_leaves_its_other_sentences_old(session):
    """memlint first sees the note after the edit, when only the event knows what it was."""
    response = session.events["edit"]["tool_response"]
    response["originalFile"] = response["originalFile"].replace("type:", "modified: 2025-01-01\ntype:")
    edited = response["originalFile"].replace("exportd", "exported").replace("2025-01-01", "2027-01-01")
    session.save("billing.md", edited)
    assert "[old-status]" in session.send("edit")
    assert "old-status" in session.project.rules()


def test_the_start_tells_what_is_judged_but_no_guess(session):
    session.save("upload.md", "Keep the upload timeout at 90 seconds.\n")
    assert session.send("start") == ""
    fault = {"kind": "stale", "file": "ferry.md", "quote": FERRY, "reason": "There is a web form now."}
    answer = session.project.write(session.project.home / "answer", json.dumps({"faults": [fault]}))
    session.project.check("--judge", f"cat {answer}")
    assert "ferry.md:7 [judged-stale] There is a web form now." in session.send("start")


def test_what_the_start_only_counted_is_still_told_on_a_read(session):
    for name in "abcd":
        session.save(f"{name}.md", f"---\nexpires: 2020-01-01\n---\n\nBerth {name * 5} is dredged.\n")
    assert "and 1 more" in session.send("start")
    told = [session.send("read", tool_input={"file_path": str(session.store / f"{name}.md")}) for name in "abcd"]
    assert ["expired-note" in reply for reply in told] == [False, False, False, True]


def test_only_the_new_text_of_an_edit_is_looked_up(session):
    old = "A cancelled crossing voids its ferry bookings, and the office refunds each passenger.\n"
    assert session.write("harbour.md", f"{old}\nGulls nest on the crane.\n", old) == ""
    assert session.send("other shell", tool_input={"command": f"cat {session.store}/harbour.md"}) == ""
    assert FERRY in session.write("harbour.md", old)


def test_an_index_line_is_shown_only_when_it_says_more_than_its_note(session):
    text = note("The slipway takes boats of up to 12 tonnes.", "slipway")
    session.save("MEMORY.md", INDEX + "- [Slipway](slipway.md) — boats of up to 12 tonnes\n")
    assert session.write("slipway.md", text) == ""
    assert session.write("MEMORY.md", (session.store / "MEMORY.md").read_text(), INDEX) == ""
    assert "MEMORY.md:3" in session.write("slipway.md", text.replace("12", "20"), text)


def test_a_reply_has_four_passages_at_most_in_2500_characters_and_no_secret(session):
    filler = "and the long jetty is swept before the tide turns, " * 5
    for number in range(12):
        session.save(
            f"dock{number}.md", f"Crane{number} lifts cargo at the dock, password: Quince!4417 <b> {filler}.\n"
        )
    links = "\n\n".join(f"See [the plan](plan{number}.md) and token: ghp_{'aB3dE6' * 6}" for number in range(9))
    told = session.write("cargo.md", f"A crane lifts cargo at the dock when the tide turns.\n\n{links}\n")
    assert len(told) <= 2500
    assert "[exposed-secret]" in told
    assert 1 <= len(re.findall(r"dock\d+\.md:1 ", told)) <= 4
    assert not re.search("Quince|aB3dE6|<", told)


def test_a_note_that_shares_two_stray_words_with_the_project_is_shown_nothing(session):
    session.save("clock.md", "The scheduler keeps the time of each user in the database, next to the invoice number.\n")
    assert session.write("zone.md", "The user lives in Lisbon, and likes to be told the time over breakfast.\n") == ""
    assert "clock.md:1" in session.write("zone.md", "The scheduler keeps no time for a user.\n")


def test_the_passage_of_an_instruction_file_comes_first(session):
    session.project.write("CLAUDE.md", "- The harbour office wants each of the bookings on paper, with a stamp.\n")
    told = session.write("booking.md", "Ferry bookings are confirmed by the harbour office through a web form.\n")
    assert re.findall(r"^- \S*?(\w+\.md):", told, re.MULTILINE)[:2] == ["CLAUDE.md", "ferry.md"]


def test_install_and_the_plugin_hook_the_same_events(project):
    project.run("install", "claude-hook", "--scope", "project")
    installed = json.loads((project.root / ".claude/settings.json").read_text())
    assert installed == json.loads((ROOT / "plugin/hooks/hooks.json").read_text())


def test_installing_again_brings_an_older_hook_up_to_date(project):
    handler = {"type": "command", "command": "command -v memlint >/dev/null && memlint hook || true"}
    older = {"PostToolUse": [{"matcher": "Write|Edit|MultiEdit", "hooks": [handler]}]}
    file = project.write(".claude/settings.json", json.dumps({"hooks": older}))
    project.run("install", "claude-hook", "--scope", "project")
    assert json.loads(file.read_text()) == json.loads((ROOT / "plugin/hooks/hooks.json").read_text())
