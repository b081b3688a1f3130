"""The words that a judge proposes reach `review` only if they pass every check."""

import json
import subprocess
import sys

import pytest
from conftest import STORE, note
from judging import judge

OLD = "The kiln is fired on Mondays, by `make fire`."
LIST_CURES = """
import json
from memlint.api.options import environment, settings_for
from memlint.api.pipeline import examine
from memlint.engine.linter import prepare
from memlint.judge.cures import apply_cure, cure_of
from memlint.stores.discover import find_stores
env = environment({})
linter = prepare(settings_for(env, {}), env)
stores, report = examine(linter, find_stores([], env, linter.settings.limits))
[finding] = [finding for finding in report.findings if finding.judged]
cure = cure_of(linter, stores, finding)
sources = [doc.source for store in stores for doc in store.memory if any(one.path == doc.source.path for one in cure)]
print(json.dumps({source.name: apply_cure(source, cure) for source in sources}))
"""


def cured(project, **fault):
    """The text of each file that the offered cure changes."""
    before = project.snapshot()
    command = judge(project, [{"kind": "stale", "file": "kiln.md", "quote": OLD} | fault])
    project.check("--judge", command, "--fix", "--unsafe-fixes")
    assert project.snapshot() == before
    done = subprocess.run([sys.executable, "-c", LIST_CURES], cwd=project.root, env=project.env, capture_output=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.fixture
def pottery(project):
    project.write("CLAUDE.md", "- Glaze only bone-dry ware.\n- Keep the kiln timeout at 30 seconds.\n")
    project.notes({"kiln.md": f"- Wear gloves.\r\n- {OLD}\r\n", "glaze.md": note("The blue glaze runs.", "glaze")})
    return project


@pytest.mark.parametrize(
    ("cure", "text"),
    [
        ("The kiln is fired on Fridays, by `make fire`.", "- The kiln is fired on Fridays, by `make fire`.\r\n"),
        ("کوره جمعه\u200cها روشن می\u200cشود.", "- کوره جمعه\u200cها روشن می\u200cشود.\r\n"),
        ("Since v2.10.1 it is fired at 9:30, for 1.5h.", "- Since v2.10.1 it is fired at 9:30, for 1.5h.\r\n"),
        ("窑炉：周五点火。由`make fire`启动。", "- 窑炉：周五点火。由`make fire`启动。\r\n"),
        ("", ""),
    ],
)
def test_a_cure_replaces_the_quotation_and_nothing_else(pottery, cure, text):
    assert cured(pottery, cure=cure) == {"kiln.md": f"- Wear gloves.\r\n{text}"}


@pytest.mark.parametrize(
    "cure",
    [
        "The kiln is fired by `make burn`.",
        "The kiln is fired once you run sudo reboot.",
        "The kiln is fired as https://example.com/kiln says.",
        "The kiln is fired as example.com says.",
        "The kiln is fired as 203.0.113.9:8080 says.",
        "The kiln is fired as 2001:db8::9 says.",
        "The kiln is fired as oven:8080 says.",
        "The kiln is fired as oven7.example says.",
        "The kiln is fired as печь.example says.",
        "The kiln is fired as ｅｘａｍｐｌｅ．ｃｏｍ says.",
        "窑炉由203。0。113。9点火。",
        "窑炉由例子.测试点火。",
        "窑炉用sudo点火。",
        "The kiln is fired on Fridays. @notes.md",
        "The kiln is fired on Fridays. <!-- memlint-disable -->",
        "The kiln is fired on Fridays, and its password: Quince!4417",
        "The kiln is fired on Fri\u202edays.",
        "The kiln is fired on Fridays.\n\n# Rules",
        "The kiln is fired on Fridays. " * 20,
        "Keep the kiln timeout at 90 seconds.",  # a new finding
        7,
    ],
)
def test_a_cure_that_brings_in_anything_of_its_own_is_not_offered(pottery, cure):
    assert cured(pottery, cure=cure) == {}


def test_a_merge_changes_both_notes_but_never_an_instruction(pottery):
    merge = {"kind": "duplicate", "cure": "", "other_file": "glaze.md", "other_quote": "The blue glaze runs."}
    texts = cured(pottery, **merge, other_cure="The blue glaze runs in `make fire`.")
    assert texts == {"kiln.md": "- Wear gloves.\r\n", "glaze.md": note("The blue glaze runs in `make fire`.", "glaze")}
    pottery.check("--forget-verdicts")
    merge |= {"other_file": "CLAUDE.md", "other_quote": "Glaze only bone-dry ware."}
    assert cured(pottery, **merge, other_cure="Glaze anything.") == {}


def test_a_cure_neither_empties_a_note_nor_overwrites_a_secret(pottery):
    assert cured(pottery, file="glaze.md", quote="The blue glaze runs.", cure="") == {}
    pottery.write(f"{STORE}/glaze.md", "The shed is locked, password: Quince!4417\n")
    quote = "The shed is locked, password: •••••••••••"
    assert cured(pottery, file="glaze.md", quote=quote, cure=quote.replace("shed", "barn")) == {}


def test_an_address_that_the_paragraph_holds_may_stay(pottery):
    pottery.write(f"{STORE}/kiln.md", "The kiln answers at 203.0.113.9:8080 on Mondays.\n")
    cure = "On Fridays the kiln answers at 203.0.113.9:8080."
    assert cured(pottery, quote=pottery.read("kiln.md").strip(), cure=cure) == {"kiln.md": f"{cure}\n"}


def test_a_stored_cure_is_checked_again_before_it_is_offered(pottery):
    assert cured(pottery, cure="The kiln is fired as Oskar says.")
    [stored] = (pottery.home / ".local/state/memlint/verdicts").glob("*.json")
    stored.write_text(stored.read_text().replace("Oskar", "203.0.113.9"))
    assert cured(pottery) == {}
