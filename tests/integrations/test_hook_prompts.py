"""Rules against the prompts that led to them, on the records that Claude Code 2.1.358 wrote in one session.

The session's turns write `blue.md` after a bounded prompt and `simulator.md` after a lasting one, edit the second note,
and run a command whose text has a bound. Its paths are replaced, and the client's own instructions are left out.
"""

import gzip
import json
import os
from pathlib import Path

import pytest
from conftest import note
from judging import judge, take_prompts
from test_audit import store_of

SAMPLE = Path(__file__).with_name("claude_code_transcript.jsonl").read_text(encoding="utf-8")
BOUNDED = "Make the sales chart blue, just this once."
FOR_GOOD = "From now on, don't use the iOS simulator."
RULE = "[widened-request]"


class LoggedSession:
    def __init__(self, project):
        self.project, self.store = project, store_of(project, project.root)
        escaped = json.dumps(str(self.store))[1:-1]
        self.text = SAMPLE.replace("{store}", escaped).replace("{project}", json.dumps(str(project.root))[1:-1])
        records = [json.loads(line) for line in self.text.splitlines()]
        self.prompt_ids = list(dict.fromkeys(record["promptId"] for record in records if "promptId" in record))
        results = (record.get("toolUseResult", {}) for record in records)
        self.notes = {Path(one["filePath"]).name: one["content"] for one in results if one.get("type") == "create"}
        self.transcript = self.store.parent / f"{records[0]['sessionId']}.jsonl"
        project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
        project.write(self.store / "MEMORY.md", "- [Blue](blue.md)\n- [Simulator](simulator.md)\n")
        for name, text in self.notes.items():
            project.write(self.store / name, text)
        self.log()

    def log(self, old="", new=""):
        self.project.write(self.transcript, self.text.replace(old, json.dumps(new)[1:-1]))

    def send(self, tool, given, turn=0, **more):
        event = {
            "hook_event_name": "PostToolUse",
            "cwd": str(self.project.root),
            "tool_name": tool,
            "tool_input": given,
        }
        event |= {"transcript_path": str(self.transcript), "prompt_id": self.prompt_ids[turn]}
        done = self.project.run("hook", stdin=json.dumps(event | more))
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout or "{}").get("hookSpecificOutput", {}).get("additionalContext", "")

    def write(self, name="blue.md", text=None, **more):
        text = text or self.notes[name]
        file = self.project.write(self.store / name, text)
        return self.send("Write", {"file_path": str(file), "content": text}, **more)

    def audit(self, *args):
        return self.project.run("audit", "--select", "overgeneral", self.project.root, *args).stdout

    def audited(self):
        findings = json.loads(self.audit("--output-format", "json"))["findings"]
        return sorted((finding["rule"], Path(finding["path"]).name) for finding in findings)


@pytest.fixture
def session(project):
    return LoggedSession(project)


def test_a_rule_that_drops_the_users_bound_is_told_once_with_their_words(session):
    told = session.write(session_id="one")
    assert f'"Always make charts blue." {RULE}' in told
    assert 'words were "just this once"' in told
    assert "sales" not in told
    assert session.write(session_id="one") == ""


@pytest.mark.parametrize(
    ("prompt", "words"),
    [
        ("The red ink is out of stock. Make the charts blue.", "The red ink is out of stock"),
        ("I'm speaking at a meetup. Make the charts blue.", "I'm speaking at a meetup"),
        ("I'm speaking at a meetup. Also, make the charts blue.", ""),
        ("I'm speaking at a meetup. Shorten the abstract. Make the charts blue.", ""),
        ("I'm speaking at a meetup. Our charts are blue.", ""),
        ("I'm speaking at a meetup. You used red again. Make the charts blue.", ""),
    ],
)
def test_an_occasion_in_another_sentence_bounds_only_a_request_that_it_leads_to(session, prompt, words):
    session.log(BOUNDED, prompt)
    told = session.write()
    assert (RULE in told, f'words were "{words}"' in told) == (bool(words), bool(words))


def test_a_rule_that_is_narrowed_is_left_alone(session):
    assert RULE in session.write()
    assert session.write(text=session.notes["blue.md"].replace("Always make charts", "For now, make charts")) == ""


def test_the_prompt_is_that_of_the_turn_and_is_what_the_user_typed(session):
    text = note("Always make charts blue.", kind="feedback", description="Charts are blue")
    assert [RULE in session.write(text=text, turn=turn) for turn in range(4)] == [True, False, False, False]
    session.log(BOUNDED, f"Explain this.\n\n```\n{BOUNDED}\n```\n\n> {BOUNDED}")
    assert session.write(text=text) == ""


def test_a_rule_that_stood_before_the_turn_is_not_held_against_it(session):
    old = note("Always make charts blue.", kind="feedback", description="Charts are bleu")
    assert RULE in session.write(text=old)
    assert session.write(text=old.replace("bleu", "blue"), tool_response={"originalFile": old}) == ""


def test_a_line_that_is_added_to_an_index_or_by_a_command_is_held_too(session):
    line = "- Always make charts blue.\n"
    index = session.project.write(session.store / "MEMORY.md", f"- [Blue](blue.md)\n{line}")
    session.log(BOUNDED, "Make the charts blue for now.")
    assert f'MEMORY.md:2 "Always make charts blue." {RULE}' in session.send(
        "Bash", {"command": f"echo '{line}' >> {index}"}
    )


def test_a_prompt_that_lays_a_rule_down_for_good_silences_the_guess_at_it(session):
    read = {"file_path": str(session.store / "simulator.md")}
    assert "one-off-rule" in session.project.rules()
    assert session.write("simulator.md", turn=1) == ""
    assert session.send("Read", read, turn=3) == ""
    assert session.audited() == [("widened-request", "blue.md")]

    session.log(FOR_GOOD, "From now on, answer in French.")
    assert "[one-off-rule]" in session.write("simulator.md", turn=1)
    assert "[one-off-rule]" in session.send("Read", read, turn=3)
    assert ("one-off-rule", "simulator.md") in session.audited()


def test_a_bounded_prompt_takes_the_place_of_the_guess(session):
    session.log(FOR_GOOD, "Don't use the iOS simulator for now.")
    told = session.write("simulator.md", turn=1)
    assert 'words were "for now"' in told
    assert "one-off-rule" not in told


def test_the_audit_passes_over_a_note_that_was_reworked_or_whose_transcript_is_gone(session):
    assert ("widened-request", "blue.md") in session.audited()
    session.project.write(session.store / "blue.md", session.notes["blue.md"] + "\nThe brand guide asks for it.\n")
    assert session.audited() == []
    session.project.write(session.store / "blue.md", session.notes["blue.md"])
    session.transcript.unlink()
    assert session.audited() == [("one-off-rule", "simulator.md")]


def test_with_the_rule_ignored_no_prompt_counts(session):
    session.project.write(".memlint.yaml", "ignore: [widened-request]\n")
    assert session.write() == ""
    assert "[one-off-rule]" in session.write("simulator.md", turn=1)


def test_a_prompt_is_masked_and_reaches_no_stored_file_no_judge_and_no_format(session):
    project, token = session.project, f"ghp_{'aB3dE6' * 6}"
    session.log(BOUNDED, f"Make the charts blue until Zebedee rotates {token}. He is our quartermaster.")
    page = project.root / "audit.html"
    shown = [session.write(session_id="one"), session.audit("--html", page), page.read_text(encoding="utf-8")]
    assert all("until Zebedee rotates" in text for text in shown)
    assert not any("aB3dE6" in text or "quartermaster" in text for text in shown)

    formats = [session.audit("--output-format", name) for name in ("json", "markdown", "concise")]
    assert all("widened-request" in text for text in formats)
    session.audit("--judge", judge(project))
    questions = take_prompts(project)
    assert "charts blue" in "".join(questions)
    project.check("--baseline", "baseline.json", "--update-baseline", session.store)
    files = [path for path in (*project.home.rglob("*"), *project.root.rglob("*")) if path.is_file()]
    kept = [path for path in files if path not in (session.transcript, page)]
    assert {"history.json", "baseline.json"} <= {path.name for path in kept}
    stored = [gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes() for path in kept]
    for text in (*formats, *questions, *(data.decode(errors="replace") for data in stored)):
        assert not any(word in text.lower() for word in ("zebede", "quartermast", "ab3de6"))


def test_odd_records_around_the_prompt_change_nothing(session):
    turn = session.prompt_ids[0]
    odd = [[turn], turn, {"type": "user", "promptId": turn, "message": {"content": [3, None, {"text": 4}]}}]
    lines = "".join(f"{json.dumps(one)}\n" for one in odd) + "[" * 100_000 + f'{turn}\n{{"cut": "{turn}'
    text = session.text.replace(BOUNDED, f"{BOUNDED} \\ud83d \\u0000").replace("\n", "\r\n") + lines
    session.project.write(session.transcript, b"\xff\xfe\n" + text.encode())
    assert RULE in session.write()
    assert ("widened-request", "blue.md") in session.audited()


@pytest.mark.parametrize("fault", ["missing", "folder", "pipe", "unknown", "long prompt", "far back"])
def test_a_transcript_that_cannot_be_used_gives_no_finding(session, fault):
    assert RULE in session.write()
    session.transcript.unlink()
    if fault == "folder":
        session.transcript.mkdir()
    elif fault == "pipe" and hasattr(os, "mkfifo"):
        os.mkfifo(session.transcript)
    elif fault == "unknown":
        session.log("promptId", "turnId")
    elif fault == "long prompt":
        session.log(BOUNDED, BOUNDED + " Here is the log." * 400)
    elif fault == "far back":
        session.log()
        os.truncate(session.transcript, 100 * 1024 * 1024)
    assert session.write() == ""
