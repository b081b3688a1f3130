import gzip
import hashlib
import json
import re
import shutil
import stat
import subprocess

import pytest
from conftest import TODAY, note

BRIEF = note("Keep answers short, with no summary at the end.", "brief", "feedback")


def store_of(project, folder):
    return project.home / ".claude/projects" / re.sub("[^A-Za-z0-9]", "-", str(folder)) / "memory"


def add_project(project, name, notes, day="2026-11-01", exists=True):
    folder = project.home / "work" / name
    if exists:
        project.write(folder / "CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    index = "".join(f"- [{file[:-3]}]({file}) — about {file[:-3]}\n" for file in notes)
    store = store_of(project, folder)
    for file, text in ({"MEMORY.md": index} | notes).items():
        project.write(store / file, text, day)
    return store


def audit(project, *args, today=TODAY):
    done = project.run("audit", "--today", today, "--output-format", "json", *args)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def only(report, rule):
    [finding] = [finding for finding in report["findings"] if finding["rule"] == rule]
    return finding


def test_two_audits_a_month_apart_and_a_restore(project):
    facts = {
        f"fact{n}.md": f"Shelf {n} holds the {word}.\n" for n, word in enumerate(["nuts", "bolts", "wire", "glue"])
    }
    stores = [add_project(project, f"app.{n}", facts | {"own.md": f"This is app {n}.\n"}) for n in range(12)]
    project.write(stores[1] / "own.md", "Leila always wants blue charts.\n")
    project.write(stores[2] / "own.md", "The freeze lasts until 2026-12-15.\n", "2026-11-01")
    first = audit(project, "--ignore", "duplicate", today="2026-12-01")
    projects = [store["project"] for store in first["stores"]]
    assert set(projects) == {str(project.home / f"work/app.{n}") for n in range(12)}
    assert [finding["rule"] for finding in first["findings"]] == ["sweeping-claim"]

    index, saved = (stores[0] / "MEMORY.md").read_text(), (stores[0] / "fact1.md").stat().st_mtime
    for name in ("fact1.md", "fact2.md"):
        (stores[0] / name).unlink()
    project.write(stores[0] / "MEMORY.md", re.sub(r".*fact[12].*\n", "", index))
    project.write(stores[1] / "own.md", "The logo is teal.\n")
    second = audit(project, "--ignore", "duplicate")
    by_path = {store["path"]: store for store in second["stores"]}
    assert by_path[str(stores[0])]["gone"] == ["fact1.md", "fact2.md"]
    assert by_path[str(stores[1])]["changed"] == ["own.md"]
    assert [one["rule"] for one in by_path[str(stores[1])]["resolved"]] == ["sweeping-claim"]
    assert [(finding["rule"], finding["new"]) for finding in second["findings"]] == [("expired-date", True)]
    assert [one["day"] for one in second["trend"]] == ["2026-12-01", TODAY]

    audit(project, today="2027-02-01")
    assert "Shelf 2 holds the wire" in project.run("restore", "fact2", "--print").stdout
    assert project.run("restore", "fact1.md").returncode == 0
    assert (stores[0] / "fact1.md").read_text() == facts["fact1.md"]
    assert (stores[0] / "fact1.md").stat().st_mtime == saved
    assert (stores[0] / "MEMORY.md").read_text().endswith("- [fact1](fact1.md) — about fact1\n")
    assert project.run("restore").stdout == f"2026-12-01  {stores[0] / 'fact2.md'}\n"
    state = project.home / ".local/state/memlint"
    assert {stat.S_IMODE(path.stat().st_mode) for path in state.rglob("*")} == {0o700, 0o600}


def test_a_whole_store_that_vanished_can_be_restored(project):
    store = add_project(project, "shop", {"a.md": "Carts.\n"})
    audit(project)
    shutil.rmtree(store)
    assert audit(project)["stores"][0]["gone"] == ["MEMORY.md", "a.md"]
    assert [project.run("restore", name).returncode for name in ("MEMORY.md", "a.md", "a.md")] == [0, 0, 2]
    assert (store / "MEMORY.md").read_text() == "- [a](a.md) — about a\n"


def test_restore_also_knows_what_memlint_removed(project):
    project.notes({"a.md": "Carts.\n", "b.md": "Taxes.\n"})
    project.run("forget", "a")
    project.run("forget", "b")
    assert project.run("restore", "a").returncode == 0
    assert (project.read("a.md"), project.read("MEMORY.md")) == ("Carts.\n", "- [a](a.md)\n")


def test_a_store_stranded_by_a_rename_is_checked_and_not_moved(project):
    old = add_project(project, "shop-old", {"a.md": "Leila always wants blue charts.\n"}, exists=False)
    new = store_of(project, project.write(project.home / "work/shop/CLAUDE.md", "Be brief.\n").parent)
    new.mkdir(parents=True)
    report = audit(project)
    finding = only(report, "stranded-store")
    assert "stranded by a rename" in finding["message"]
    assert only(report, "sweeping-claim")
    assert (len(list(old.iterdir())), list(new.iterdir())) == (2, [])
    subprocess.run(finding["command"], shell=True, env=project.env, check=True)
    assert (new / "a.md").exists()


def test_persian_names_of_one_length_share_a_store(project):
    for name in ("فروش", "دفتر"):
        add_project(project, name, {"a.md": "Carts.\n"})
    (project.home / "work/عکسی").mkdir()
    message = only(audit(project), "shared-store")["message"]
    assert [name in message for name in ("فروش", "دفتر", "عکسی")] == [True, True, False]


def test_a_note_repeated_across_projects_can_be_promoted(project):
    for name in "abc":
        add_project(
            project, name, {"brief.md": BRIEF, "n.md": note(f"Answer in {name * 4}ish, formally.", "n", "user")}
        )
    finding = only(audit(project), "repeated-across-projects")
    assert len(finding["related"]) == 2
    subprocess.run(finding["command"], shell=True, check=True, env=project.env)
    assert "Keep answers short" in (project.home / ".claude/CLAUDE.md").read_text()


def test_other_agents_and_recorded_projects_are_found(project):
    folder = project.home / "elsewhere/tool"
    project.write(project.home / ".claude.json", json.dumps({"projects": {str(folder): {}}}))
    project.write(folder / ".serena/memories/style.md", "Tabs.\n")
    project.write(folder / "memory-bank/brief.md", "A tool.\n")
    project.write(project.home / ".hermes/memories/USER.md", "Likes tea.\n§\nLives in Shiraz.\n")
    project.write(project.home / ".gemini/tmp/tool/memory/MEMORY.md", "- A fact.\n")
    project.write(project.home / ".openclaw/workspace/MEMORY.md", "- A fact.\n")
    project.write(project.home / ".openclaw/workspace/memory/2026-01-05.md", "The demo is tomorrow.\n", "2026-01-05")
    report = audit(project)
    assert sorted(store["agent"] for store in report["stores"]) == ["cline", "gemini", "hermes", "openclaw", "serena"]
    assert report["findings"] == []


def test_certain_findings_come_first_and_then_a_wrong_line_that_is_always_loaded(project):
    add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    add_project(project, "b", {"MEMORY.md": "- Leila always wants blue charts.\n"})
    add_project(project, "c", {"MEMORY.md": "- [Gone](gone.md)\n"})
    text = project.run("audit", "--today", TODAY).stdout
    assert re.findall(r"(?m)^\d+\. .*", text) == [
        "1. c, loaded in every session",
        "2. b, loaded in every session",
        "3. a",
    ]
    assert "| `b` | 0 |" in project.run("audit", "--output-format", "markdown").stdout


def test_broken_settings_in_one_project_do_not_stop_the_audit(project):
    add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    project.write(project.home / "work/a/.memlint.yaml", "selct: []\n")
    report = audit(project)
    assert "selct" in report["notices"][0]
    assert only(report, "sweeping-claim")


def test_a_narrower_audit_resolves_nothing(project):
    add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    audit(project)
    assert audit(project, "--select", "stale")["stores"][0]["resolved"] == []
    assert not only(audit(project), "sweeping-claim")["new"]


@pytest.mark.parametrize("flags", [("--min-confidence", "high"), ("--select", "index"), ("--ignore", "overgeneral")])
def test_flags_narrow_the_view_and_not_the_history(project, flags):
    add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    audit(project, today="2026-12-01")
    narrow = audit(project, *flags)
    assert (narrow["findings"], narrow["stores"][0]["resolved"]) == ([], [])
    assert "1 warning. The flags select 0 findings to list." in project.run("audit", "--today", TODAY, *flags).stdout
    assert [tally["warnings"] for tally in narrow["trend"]] == [1, 1]
    assert not only(audit(project, today="2027-02-01"), "sweeping-claim")["new"]


def test_a_second_audit_on_one_day_keeps_the_comparison_with_last_month(project):
    store = add_project(project, "a", {"a.md": "Leila always wants blue charts.\n", "b.md": "Taxes.\n"})
    audit(project, today="2026-12-01")
    project.write(store / "a.md", "password: Quince!4417\n")
    project.write(store / "MEMORY.md", "- [a](a.md)\n")
    (store / "b.md").unlink()
    first, second = audit(project), audit(project)
    assert first == second
    assert (second["previous"], second["stores"][0]["gone"]) == ("2026-12-01", ["b.md"])
    assert only(second, "exposed-secret")["new"]
    project.write(store / "a.md", "Carts.\n")
    assert [one["rule"] for one in audit(project)["stores"][0]["resolved"]] == ["sweeping-claim", "exposed-secret"]


def test_on_the_first_day_each_audit_is_compared_with_the_first(project):
    store = add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    assert "This is the first audit." in project.run("audit").stdout
    project.write(store / "a.md", "Carts.\n")
    for _ in range(2):
        assert "Since today's first audit: 0 new, 1 resolved; from 1 finding to 0." in project.run("audit").stdout


def test_a_finding_that_moves_or_cannot_be_read_is_not_resolved(project):
    notes = {"a.md": "Leila always wants blue charts.\n", "b.md": "Omid always wants green tables.\n"}
    store = add_project(project, "a", notes)
    audit(project, today="2026-12-01")
    (store / "a.md").rename(store / "c.md")
    project.write(store / "MEMORY.md", "- [c](c.md)\n- [b](b.md)\n")
    project.write(store / "b.md", notes["b.md"].encode() + b"Caf\xe9\n")
    report = audit(project)
    assert report["stores"][0]["resolved"] == []
    assert not only(report, "sweeping-claim")["new"]


def test_an_audit_of_another_day_does_not_spoil_the_comparison(project):
    add_project(
        project,
        "a",
        {"a.md": "The freeze lasts until 2030-03-01.\n", "b.md": "The hold lasts until 2020-03-01.\n"},
        "2020-01-01",
    )
    for day in ("2020-04-01", "2020-02-01", "2099-01-01"):
        audit(project, today=day)
    report = audit(project, today="2020-05-01")
    assert (report["previous"], report["stores"][0]["resolved"]) == ("2020-04-01", [])
    assert [finding["new"] for finding in report["findings"]] == [False]
    assert [tally["day"] for tally in report["trend"]] == ["2020-04-01", "2020-05-01"]


def test_a_scheduled_run_changes_no_note_and_the_next_session_hears_of_it(project):
    store = add_project(project, "a", {"a.md": "Leila always wants blue charts.\n"})
    before = {path: path.read_bytes() for path in store.iterdir()}
    assert project.run("audit", "--scheduled").returncode == 0
    assert {path: path.read_bytes() for path in store.iterdir()} == before
    event = {"hook_event_name": "SessionStart", "session_id": "s", "cwd": str(project.home / "work/a")}
    assert "1 of them new in the last scheduled audit" in project.run("hook", stdin=json.dumps(event)).stdout


def test_no_memory_at_all_is_status_2(project):
    assert [project.run("audit", *flags).returncode for flags in ((), ("--allow-empty",))] == [2, 0]


def test_a_history_of_version_1_opens(project):
    store, name = add_project(project, "a", {"a.md": "Carts.\n"}), hashlib.sha256(b"Taxes.\n").hexdigest()
    snapshot = {"hash": name, "mtime": 1e9, "line": "- [b](b.md)", "seen": "2026-12-01"}
    record = {"project": None, "agent": "claude", "kind": "auto", "notes": {"b.md": snapshot}, "gone": {}, "news": []}
    record["findings"] = {"abc": ["old-status", "b.md", "Unfinished status"]}
    history = {"version": 1, "audits": [["2026-12-01", 1, 0, 1]], "stores": {str(store): record}}
    project.write(project.home / ".local/state/memlint/audits/history.json", json.dumps(history))
    project.write(project.home / f".local/state/memlint/audits/texts/{name}.gz", gzip.compress(b"Taxes.\n"))
    assert audit(project)["stores"][0]["gone"] == ["b.md"]
    project.run("restore", "b.md")
    assert (store / "b.md").read_text() == "Taxes.\n"


@pytest.mark.parametrize(
    "text", ["{", '{"version": 2}', '{"version": 3, "audits": [], "stores": {}}', '{"version": 1, "stores": {"a": 1}}']
)
def test_a_history_that_cannot_be_read_is_not_overwritten(project, text):
    add_project(project, "a", {"a.md": "Carts.\n"})
    file = project.write(project.home / ".local/state/memlint/audits/history.json", text)
    assert "history.json" in project.run("audit").stderr
    assert file.read_text() == text
