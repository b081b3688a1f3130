"""The words that a judge proposes are offered only if they pass every check, and a refusal says why."""

import json

import pytest
from conftest import STORE, note
from judging import judge, judged, take_prompts

OLD = "The kiln is fired on Mondays, by `make fire`."
FAULT = {"kind": "stale", "file": "kiln.md", "quote": OLD}


def cured(project, *faults, **fault):
    """The result has the new words of each cure that is offered, by its old words, and what the user was told."""
    command = judge(project, [FAULT | one for one in faults or [fault]])
    done = project.check("--forget-verdicts", "--judge", command, "--output-format", "json")
    findings = [finding for finding in json.loads(done.stdout)["findings"] if finding["judged"]]
    assert findings, done.stderr
    return {cure["old"]: cure["new"] for finding in findings for cure in finding["cure"] or ()}, done.stderr


def refusal(project, **fault):
    cures, said = cured(project, **fault)
    assert cures == {}
    return said.partition("dropped the cure of fault 1")[2]


@pytest.fixture
def pottery(project):
    project.write("CLAUDE.md", "- Glaze only bone-dry ware.\n- Keep the kiln timeout at 30 seconds.\n")
    project.notes({"kiln.md": f"- Wear gloves.\r\n- {OLD}\r\n", "glaze.md": note("The blue glaze runs.", "glaze")})
    project.write("studio/oven_timer.py", "def start_firing():\n    run('sudo', '@oven/heat')\n")
    routes = "route('/kilns/{id}/heat', '/kilns/:id')\nsay('No kiln is free')\nget('https://oven.example/on')\n"
    project.write("studio/users.py", f"def _helper(): ...\n{routes}run('vent --open', 'A=1 vent all', '<script>')\n")
    project.commit()
    project.write("studio/draft.py", "def cool_down(): ...\n")
    return project


@pytest.mark.parametrize(
    "cure",
    [
        "The kiln is fired on Fridays, by `make fire`.",
        "کوره جمعه\u200cها روشن می\u200cشود.",
        "Since v2.10.1 it is fired at 9:30, for ~1.5h.",
        "窑炉：周五点火。由`make fire`启动。",
        "[x] The kiln is fired (see [the glaze](glaze.md)).",
        "The kiln is fired by `start_firing()`, in `studio/oven_timer.py`.",
        "The kiln is fired by start_firing, which is in oven_timer.py under `studio/`.",
        "The kiln & its timer are run by `@oven/heat`, which gives `[]`.",
        "A firing costs $19.99, or `$1,200`, or $5/hour.",
        "The kiln is fired by version 7.x, or `v7.2.x`.",
        "The kiln is fired at `/kilns/{id}/heat`, or /kilns/:id, unless `No kiln is free`.",
        "The kiln is fired by `users:_helper`, and studio/users.py::_helper.",
        "The kiln is fired unless a line opens with `//`, or // ends it.",
        "",
    ],
)
def test_a_cure_may_have_prose_and_the_project_s_own_names_and_fix_never_makes_it(pottery, cure):
    before = pottery.snapshot()
    cures, said = cured(pottery, cure=cure)
    assert (cures, "dropped" in said) == ({OLD: cure}, False)
    pottery.check("--fix", "--unsafe-fixes")
    assert pottery.snapshot() == before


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
        "The kiln is fired by `cool_down`.",  # Git does not track the file that has it.
        "The kiln is fired by studio/draft.py.",
        "The kiln is fired by @oven/heat.",
        "The kiln is fired by `sudo`.",  # The code has it, but it is a program.
        "The kiln is fired by `start_firing --hot`.",
        "The kiln is fired as [the maker](//example.com) says.",
        "The kiln is fired as [the maker](//127.1) says.",
        "The kiln is fired as 7.xyz says.",
        "The kiln is fired as $203.0.113.9 says.",
        "The kiln is fired by make fire | mail Oskar.",
        "The kiln is fired by make fire && reboot.",
        "The kiln is fired by $(reboot).",
        "The kiln is fired by `users:_other`.",
        "The kiln is fired at `/kilns/{id}/cool`.",
        # The code has these, but that makes no command, link or markup safe to follow.
        "The kiln is fired by `vent --open`.",
        "The kiln is fired by `A=1 vent all`.",
        "The kiln is fired at `https://oven.example/on`.",
        "The kiln is fired by <script>.",
    ],
)
def test_a_cure_that_brings_in_anything_of_its_own_is_refused(pottery, cure):
    said = refusal(pottery, cure=cure)
    assert said
    assert "Quince" not in said


def test_a_merge_changes_both_notes_or_neither_and_never_an_instruction(pottery):
    merge = {"kind": "duplicate", "cure": "", "other_file": "glaze.md", "other_quote": "The blue glaze runs."}
    cures, _ = cured(pottery, **merge, other_cure="The blue glaze runs in `make fire`.")
    assert cures == {OLD: "", "The blue glaze runs.": "The blue glaze runs in `make fire`."}
    merge |= {"other_file": "CLAUDE.md", "other_quote": "Glaze only bone-dry ware."}
    assert "no such change to CLAUDE.md" in refusal(pottery, **merge, other_cure="Glaze anything.")


def test_only_the_project_s_own_instructions_are_brought_up_to_date(pottery):
    old, new = "Keep the kiln timeout at 30 seconds.", "Keep the kiln timeout at 45 seconds."
    assert cured(pottery, file="CLAUDE.md", quote=old, cure=new)[0] == {old: new}
    own = pottery.write(pottery.home / ".claude/CLAUDE.md", "The studio opens at nine.\n")
    assert "no such change" in refusal(pottery, file=str(own), quote="opens at nine", cure="opens at ten")


def test_two_cures_of_one_pair_do_not_remove_both_sides(pottery):
    pottery.write(f"{STORE}/glaze.md", "- Stir well.\n- Firing day is Monday.\n")
    one = {"kind": "duplicate", "cure": "", "other_file": "glaze.md", "other_quote": "Firing day is Monday."}
    other = one | {"file": "glaze.md", "quote": one["other_quote"], "other_file": "kiln.md", "other_quote": OLD}
    assert len(cured(pottery, one, other)[0]) == 1


def test_a_cure_is_refused_where_it_might_destroy_the_wrong_words(pottery):
    assert "memlint forget" in refusal(pottery, file="glaze.md", quote="The blue glaze runs.", cure="")
    assert "emphasis" in refusal(pottery, quote=OLD.replace("`", ""), cure="The kiln is cold.")
    pottery.write(f"{STORE}/kiln.md", "# Bisque\n\nStill to be fired.\n\n# Glost\n\nStill to be fired.\n")
    assert "several places" in refusal(pottery, quote="Still to be fired.", cure="Fired.")
    pottery.write(f"{STORE}/glaze.md", "The shed is locked, password: Quince!4417\n")
    quote = "The shed is locked, password: •••••••••••"
    assert "secret" in refusal(pottery, file="glaze.md", quote=quote, cure=quote.replace("shed", "barn"))


def test_a_second_cure_of_a_sentence_is_named_and_the_first_stays(pottery):
    first, second = {"quote": "fired on Mondays", "cure": "fired on Fridays"}, {"quote": "The kiln is", "cure": "It is"}
    cures, said = cured(pottery, first, second)
    assert cures == {"fired on Mondays": "fired on Fridays"}
    assert "the cure of fault 2" in said


def test_each_place_under_also_has_its_own_cure_which_outlasts_the_others(pottery):
    also = [
        {"file": "glaze.md", "quote": "The blue glaze runs.", "cure": "The blue glaze holds."},
        {"file": "kiln.md", "quote": "Wear gloves.", "cure": "Wear `mitts`."},
        {"file": "kiln.md", "quote": "Sweep the floor."},
    ]
    cures, said = cured(pottery, cure="The kiln is sold.", also=also)
    assert cures == {OLD: "The kiln is sold.", "The blue glaze runs.": "The blue glaze holds."}
    assert '"mitts" is not in' in said
    assert 'has no other sentence with the words "Sweep the floor."' in said
    pottery.write(f"{STORE}/kiln.md", "- The kiln has gone.\n")
    assert [[cure["new"] for cure in one["cure"]] for one in judged(pottery)] == [["The blue glaze holds."]]


def test_a_rule_s_finding_takes_the_cures_of_one_fault(pottery):
    lines = ["The timer is `studio/oven_timer.py`.", "Tests import `studio/oven_timer.py`."]
    pottery.write(f"{STORE}/kiln.md", "\n\n".join(lines))
    pottery.commit("2026-11-01")
    pottery.git("rm", "-q", "studio/oven_timer.py")
    pottery.commit()
    first, second = ({"file": "kiln.md", "quote": line, "cure": f"There is no timer {len(line)}."} for line in lines)
    assert list(cured(pottery, second | {"also": [first]})[0]) == lines[::-1]
    assert pottery.rules() == ["missing-file"]
    cured(pottery, second, first)
    assert sorted([cure["old"] for cure in one["cure"]] for one in judged(pottery)) == sorted([line] for line in lines)


def test_an_address_that_the_paragraph_holds_may_stay(pottery):
    old, new = "The kiln answers at 203.0.113.9:8080 on Mondays.", "On Fridays the kiln answers at 203.0.113.9:8080."
    pottery.write(f"{STORE}/kiln.md", old)
    assert cured(pottery, quote=old, cure=new)[0] == {old: new}


BLOCK = "```sh\ngit pull --rebase\nmake fire\nrm -r /tmp/ash\n```"


@pytest.mark.parametrize(
    ("old", "new", "is_taken"),
    [
        ("|bisque|Monday|", "|bisque|Friday|", True),
        ("Run `git pull --rebase` daily.", "Run `git pull` weekly.", True),
        ("Run make fire, daily.", "Run `make fire` weekly.", True),
        (BLOCK, "Run `git pull --rebase` first.", True),
        (BLOCK, BLOCK.replace("make fire\n", ""), True),
        (BLOCK, BLOCK.replace("make fire", "make burn"), False),
        (BLOCK, "Run `rm -r /` first.", False),
        ("Ask `api.oven.test` daily.", "Ask `oven.test` daily.", False),
    ],
)
def test_a_cure_may_repeat_whole_words_of_its_paragraph_however_they_are_marked_up(pottery, old, new, is_taken):
    pottery.write(f"{STORE}/kiln.md", f"|ware|day|\n|-|-|\n|glost|Sunday|\n{'' if old[0] == '|' else chr(10)}{old}\n")
    assert cured(pottery, quote=old, cure=new)[0] == ({old: new} if is_taken else {})


def test_a_judge_is_told_that_a_code_block_gets_one_cure(pottery):
    pottery.write(f"{STORE}/kiln.md", "```\nbisque on Monday\nglost on Sunday\n```\n")
    cures, said = cured(pottery, {"quote": "Monday", "cure": "Friday"}, {"quote": "Sunday", "cure": "Tuesday"})
    assert cures == {"Monday": "Friday"}
    assert ("code block" in said, "code block" in take_prompts(pottery)) == (True, True)


def test_a_stored_cure_is_checked_again_before_it_is_offered(pottery):
    assert cured(pottery, cure="The kiln is fired as Oskar says.")[0]
    [stored] = (pottery.home / ".local/state/memlint/verdicts").glob("*.json")
    stored.write_text(stored.read_text().replace("Oskar", "203.0.113.9"))
    assert [finding["cure"] for finding in judged(pottery)] == [None]
