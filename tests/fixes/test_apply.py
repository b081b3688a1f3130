"""`memlint apply` and `memlint keep` act on findings by their fingerprints."""

import json

import pytest
from conftest import STORE, TODAY, note

MONDAYS, FRIDAYS = "The kiln is fired on Mondays.", "The kiln is fired on Fridays."
SWEEPING = "Leila always wants blue charts.\n"


def run(project, *args, status=0):
    done = project.run(*args, "--today", TODAY)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def prints(project, *args):
    return [finding["fingerprint"] for finding in project.findings(*args)]


def judge(project, *faults, finished=()):
    """The result is the fingerprints of the findings that have a cure."""
    answer = project.write(project.home / "answer", json.dumps({"faults": faults, "finished": finished}))
    findings = project.findings("--judge", f"cat > /dev/null; cat '{answer}'")
    return [finding["fingerprint"] for finding in findings if finding["cure"]]


def stale(file, quote, cure):
    return {"kind": "stale", "file": file, "quote": quote, "cure": cure}


def refusal(project, *args):
    before = project.snapshot()
    said = run(project, *args, status=2)
    assert project.snapshot() == before
    assert "nothing to undo" in project.run("undo").stderr
    return said


def test_fixes_and_cures_are_one_change_that_can_be_shown_and_undone(project):
    project.write("CLAUDE.md", "# Shop\r\n\r\n- Glaze on Tuesdays.\r\n")
    kiln = f"- Wear gloves. The door sticks.\r\n- {MONDAYS}\r\n- The shelf is on order.\r\n- Sweep up.\r\n"
    project.notes({"kiln.md": kiln, "cut.md": note("Three tries.", description="Ticket #12")}, "2026-12-01")
    project.write(f"{STORE}/loose.md", "Trays.\n")
    project.commit()
    cures = [
        ("kiln.md", MONDAYS, FRIDAYS),
        ("kiln.md", "The shelf is on order.", ""),
        ("kiln.md", "The door sticks.", ""),
    ]
    judge(project, *(stale(*cure) for cure in cures), stale("CLAUDE.md", "Glaze on Tuesdays.", "Glaze on Sundays."))
    [cure] = [one["cure"] for one in project.findings() if one["text"] == MONDAYS]
    assert cure == [{"kind": "replace", "path": f"{STORE}/kiln.md", "line": 2, "old": MONDAYS, "new": FRIDAYS}]
    before, fingerprints = project.snapshot(), prints(project)

    assert f"+- {FRIDAYS}" in run(project, "apply", *fingerprints, "--diff")
    assert project.snapshot() == before
    assert "Made 4 cures and 2 fixes" in run(project, "apply", *fingerprints)
    assert project.read("kiln.md") == f"- Wear gloves.\r\n- {FRIDAYS}\r\n- Sweep up.\r\n"
    assert (project.root / "CLAUDE.md").read_bytes() == b"# Shop\r\n\r\n- Glaze on Sundays.\r\n"
    assert project.rules() == []
    project.run("undo")
    assert project.snapshot() == before


def test_only_what_is_named_is_made_and_a_prefix_will_do(project):
    project.notes({f"{name}.md": note("Three tries.", description=f"{name} #12") for name in ("one", "two")})
    project.write(f"{STORE}/loose.md", "Trays.\n")
    [loose] = prints(project, "--select", "unlisted-note")
    assert "more of the fingerprint" in refusal(project, "apply", loose[:2])
    run(project, "apply", loose[:6], loose)
    assert project.read("MEMORY.md").count("loose.md") == 1
    assert set(project.rules()) == {"frontmatter-cut"}


@pytest.mark.parametrize(("command", "left"), [("apply", 0), ("keep", 3)])
def test_the_fingerprint_of_a_group_stands_for_its_members(project, command, left):
    project.notes({"MEMORY.md": "- [A](a.md)\n"} | {f"{name}.md": f"Shelf {name}." for name in "abcd"})
    [group] = prints(project)
    run(project, command, group)
    report = project.report()
    assert (report["findings"], report["kept"]) == ([], left)


@pytest.mark.parametrize("command", ["apply", "keep"])
def test_a_fingerprint_that_is_not_found_stops_all(project, command):
    project.notes({"MEMORY.md": "", "a.md": "Carts."})
    assert "no finding has the fingerprint 0123abcd" in refusal(project, command, *prints(project), "0123abcd")


def test_a_finding_with_nothing_to_apply_stops_all(project):
    project.notes({"MEMORY.md": "- [A](a.md)\n", "a.md": SWEEPING, "b.md": "Taxes."})
    [sweeping] = prints(project, "--select", "sweeping-claim")
    assert f"neither a fix nor a cure for {sweeping}" in refusal(project, "apply", *prints(project))


def test_a_fix_that_the_guard_refuses_stops_all(project):
    hub = "---\nexpires: 2026-01-01\n---\nThe spare host is set up as [[host]] says.\n"
    notes = {"hub.md": hub, "host.md": "Port 8443.\n", "cut.md": note("Three tries.", description="Ticket #12")}
    project.notes(notes | {"MEMORY.md": "- [Hub](hub.md)\n- [Cut](cut.md)\n"})
    assert "it would cause a finding of unlisted-note" in refusal(project, "apply", *prints(project))


def test_a_store_outside_the_project_is_named_as_it_was_for_check(project):
    store = project.home / "elsewhere" / STORE
    project.write(store / "MEMORY.md", "- [b](b.md)\n")
    project.write(store / "b.md", "Taxes.")
    project.write(store / "a.md", "Carts.")
    run(project, "apply", *prints(project, store), store)
    assert (store / "MEMORY.md").read_text() == "- [b](b.md)\n- [a](a.md)\n"


@pytest.mark.parametrize(
    ("severity", "said"), [("warning", "kiln.md:2 [closed]"), ("error", "would cause a finding of closed")]
)
def test_a_warning_that_a_cure_brings_is_named_with_the_diff_and_an_error_is_refused(project, severity, said):
    rule = f"kind: tokens\ncategory: structure\nseverity: {severity}\nmessage: Closed\n"
    project.write("own-rules/closed.yaml", rule + "options:\n  patterns: [[{LOWER: fridays}]]\n")
    project.write(".memlint.yaml", "rule-folders: [own-rules]\n")
    project.notes({"kiln.md": f"- Wear gloves.\n- {MONDAYS}\n"})
    done = project.run("apply", *judge(project, stale("kiln.md", MONDAYS, FRIDAYS)), "--diff")
    assert said in done.stderr
    assert done.returncode == (2 if severity == "error" else 0)


def test_a_copy_does_not_go_along_with_its_twin(project):
    twin = "Firing day is Monday."
    project.notes({"a.md": f"- Wear gloves.\n- {MONDAYS}\n", "b.md": f"- Sweep up.\n- {twin}\n"})
    copy = stale("a.md", MONDAYS, "") | {"kind": "duplicate", "other_file": "b.md", "other_quote": twin}
    cured = judge(project, copy, stale("b.md", twin, ""))
    assert "clash" in refusal(project, "apply", *cured)


def test_finished_work_moves_to_the_archive_whole_and_the_saving_is_told(project):
    tickets = [f"- Ticket {n} about the lid of the big kiln was closed in spring.\n" for n in range(6)]
    yard = "- The yard was paved.\n  - The stones came from Porto.\n"
    live = "- The gate was painted.\n  - Its code is on the fridge.\n"
    index = f"# Memory\n\n## Tickets\n\n{''.join(tickets)}\n## Yard\n\n{yard}{live}- [Move](move.md) — the move\n"
    project.write("CLAUDE.md", f"@{STORE}/MEMORY.md\n")
    project.notes({"MEMORY.md": index, "move.md": "We moved in May.\n"})
    quotes = ("Tickets", "The yard was paved.", "Its code is on the fridge.", "the move")
    cured = judge(project, finished=[{"file": "MEMORY.md", "quote": quote} for quote in quotes])
    before = project.snapshot()

    said = run(project, "apply", *cured)
    assert "tokens in every session" in said
    assert "MEMORY.md:17 stays" in said
    link = "## More notes\n\n- [Finished work](finished-work.md)\n"
    assert project.read("MEMORY.md") == f"# Memory\n\n## Yard\n\n{live}\n{link}"
    assert project.read("finished-work.md").endswith(index.replace(live, ""))
    assert project.read("move.md") == "We moved in May.\n"
    assert project.rules("--select", "structure,index") == []
    project.run("undo")
    assert project.snapshot() == before


def test_keep_changes_no_note_and_each_keep_is_undone_by_itself(project):
    project.notes({"a.md": SWEEPING, "b.md": "Oskar always wants red tables.\n"})
    before, (first, second) = project.snapshot(), prints(project)
    assert "a.md:1 [sweeping-claim]" in run(project, "keep", first, "--diff")
    assert prints(project) == [first, second]
    run(project, "keep", first)
    run(project, "keep", second)
    assert (prints(project), project.snapshot()) == ([], before)
    project.run("undo", "1")
    assert prints(project) == [first]
    project.run("undo")
    assert prints(project) == [first, second]
    assert "No note" in project.run("restore").stdout


def test_an_error_cannot_be_kept(project):
    project.notes({"a.md": "password: Quince!4417\n"})
    assert "cannot be kept" in refusal(project, "keep", *prints(project))
