import json

from conftest import STORE

BASELINE = ("--baseline", "baseline.json")


def test_only_a_new_unlisted_note_is_reported(project):
    project.notes(
        {"MEMORY.md": "- [a](a.md)\n", "a.md": "Carts.\n"} | {f"old{n}.md": f"Shelf {n}.\n" for n in range(3)}
    )
    project.commit()
    assert project.check(*BASELINE, "--update-baseline").returncode == 0
    project.notes({"MEMORY.md": "- [b](b.md)\n- [a](a.md)\n", "b.md": "Taxes.\n"})
    project.commit()
    assert project.findings(*BASELINE) == []
    project.write(f"{STORE}/c.md", "Refunds.\n")
    project.commit()
    assert [finding["path"] for finding in project.findings(*BASELINE)] == [f"{STORE}/c.md"]


def test_it_holds_through_moved_lines_and_time_and_has_no_note_text(project):
    project.notes({"a.md": "The freeze lasts until 2026-10-01.\n"}, "2026-09-01")
    project.commit("2026-09-01")
    project.check(*BASELINE, "--update-baseline")
    assert "freeze" not in (project.root / "baseline.json").read_text()
    project.write(f"{STORE}/a.md", "# Releases\n\nThe freeze lasts until 2026-10-01.\n")
    report = project.report(*BASELINE, today="2028-01-01")
    assert (report["findings"], report["baselined"]) == ([], 1)


def test_a_baseline_of_version_1_opens(project):
    project.notes({"MEMORY.md": "", "a.md": "Carts.\n"})
    project.commit()
    entry = {"path": f"{STORE}/a.md", "rule": "unlisted-note", "fingerprint": "0bdd663c1c81b52ba737"}
    project.write("baseline.json", json.dumps({"version": 1, "findings": [entry]}))
    assert project.report(*BASELINE)["baselined"] == 1


def test_another_file_is_never_overwritten(project):
    project.notes({"a.md": "Carts.\n"})
    file = project.write("baseline.json", '{"name": "shop"}')
    assert project.check(*BASELINE, "--update-baseline").returncode == 2
    assert file.read_text() == '{"name": "shop"}'
