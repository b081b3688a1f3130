"""From one audit to the next the sums agree, and only what was cured is resolved."""

import json
import os
import random
import shutil
from collections import Counter
from datetime import date, timedelta

import pytest
from conftest import note
from judging import judge
from test_audit import add_project, audit, only

import memlint

FATES = ("resolved", "kept", "dismissed", "suppressed", "doubtful", "unreported")
CLAIM = "Leila always wants blue charts."
WRITTEN = "2026-01-02"  # Every date in a note lay ahead on this day.
PEOPLE = ("Leila", "Omid", "Sara", "Nima", "Tara", "Reza", "Mina", "Arash", "Dara", "Kian", "Roya", "Sina")
THINGS = ("charts", "tables", "icons", "maps", "slides", "forms", "menus", "tabs", "logos", "cards", "fonts", "bars")


def counts(report):
    numbers = report["counts"]
    assert numbers["before"] + numbers["new"] - sum(numbers[fate] for fate in FATES) == numbers["now"]
    return {key: number for key, number in numbers.items() if number}


class Memory:
    """The memory has faults that the test knows by number, and changes at random."""

    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)
        notes = {
            f"{name}.md": "".join(f"- Shelf {name}{n} holds box {name}{n}x.\n" for n in range(20)) for name in "ab"
        }
        self.store = add_project(project, "shop", notes)
        self.folder, self.today = project.home / "work/shop", date(2026, 3, 1)
        self.lines, self.unlisted, self.quiet = {}, set(), {}
        self.numbers = iter(range(1000))

    def files(self):
        return sorted(path for path in self.store.iterdir() if not path.name.startswith("loose"))

    def append(self, line):
        file = self.random.choice(self.files())
        self.project.write(file, f"{file.read_text()}\n- {line}\n", WRITTEN)

    def replace(self, old, new):
        for file in self.store.iterdir():
            self.project.write(file, file.read_text().replace(old, new), WRITTEN)

    def pick(self):
        return self.random.choice([number for number in self.lines if number not in self.quiet] or [None])

    def add_fault(self):
        if (number := next(self.numbers)) < len(PEOPLE):
            self.lines[number] = (
                f"{PEOPLE[number]} has the {THINGS[number]} until 2026-{1 + number % 2:02}-{13 + number}."
            )
            self.append(self.lines[number])

    def add_unlisted_note(self):
        name = f"loose{self.random.getrandbits(32):x}.md"
        self.project.write(self.store / name, f"Bin {name[5:-3]}.\n")
        self.unlisted.add(name)

    def add_line(self):
        self.append(f"Bin {self.random.getrandbits(32):x}.")

    def cure(self):
        if (number := self.pick()) is not None:
            self.replace(f"- {self.lines.pop(number)}\n", "")

    def reword(self):
        if (number := self.pick()) is not None and "please" not in (old := self.lines[number]):
            self.lines[number] = old.replace(".", ", please.")
            self.replace(old, self.lines[number])

    def move(self):
        if (number := self.pick()) is not None:
            self.replace(f"- {self.lines[number]}\n", "")
            self.append(self.lines[number])

    def rename(self):
        file, name = self.random.choice(self.files()[1:]), f"n{self.random.getrandbits(32):x}.md"
        file.rename(self.store / name)
        self.replace(f"({file.name})", f"({name})")

    def fix(self):
        memlint.fix(select=["unlisted-note"], today=self.today)
        self.unlisted.clear()

    def keep(self):
        if (number := self.pick()) is not None:
            # The fingerprint of a group's first finding would keep the whole group.
            others = [f"- {line}\n" for other, line in self.lines.items() if other != number]
            texts = {file: file.read_text() for file in self.files()}
            for line in others:
                self.replace(line, "")
            [finding] = memlint.check(select=["expired-date"], today=self.today).findings
            memlint.keep(finding.fingerprint, today=self.today)
            for file, text in texts.items():
                self.project.write(file, text, WRITTEN)
            self.quiet[number] = "kept"

    def suppress(self):
        if (number := self.pick()) is not None:
            self.replace(self.lines[number], f"{self.lines[number]} <!-- memlint-disable-line expired-date -->")
            self.quiet[number] = "suppressed"

    def reported(self):
        return self.lines.keys() - self.quiet.keys() | self.unlisted


@pytest.mark.parametrize("seed", range(12))
def test_the_sums_agree_and_nothing_that_remains_is_resolved(project, monkeypatch, seed):
    memory = Memory(project, seed)
    monkeypatch.setattr(os, "environ", project.env)
    monkeypatch.chdir(memory.folder)
    project.write(memory.folder / ".memlint.yaml", "select: [expired-date, unlisted-note]\n")
    steps = [memory.add_fault, memory.add_unlisted_note, memory.add_line, memory.cure, memory.reword, memory.move]
    steps += [memory.rename, memory.fix, memory.keep, memory.suppress]
    for _ in range(4):
        memory.add_fault()
    last = memlint.audit(today=memory.today)
    for _ in range(5):
        before = memory.reported()
        for step in memory.random.choices(steps, k=6):
            step()
        memory.today += timedelta(days=10)
        result, now = memlint.audit(today=memory.today), memory.reported()
        expected = Counter(memory.quiet.get(fault, "resolved") for fault in before - now)
        expected.update(before=len(before), new=len(now - before), now=len(now))
        assert {key: result.counts[key] for key in (*FATES, "before", "new", "now")} == {
            key: expected[key] for key in (*FATES, "before", "new", "now")
        }
        assert result.counts["before"] == last.counts["now"] == result.trend[-2].total
        assert sum(1 + len(finding.members) for finding in result.findings) == len(now)
        assert result.stores[0].changes.gone == ()
        last = result


def test_each_note_of_a_group_counts(project):
    store = add_project(project, "a", {"MEMORY.md": "- Carts.\n"} | {f"n{n}.md": f"Shelf {n}.\n" for n in range(5)})
    assert "5 warnings" in project.run("audit", "--today", "2026-12-01").stdout
    (store / "n0.md").unlink()
    report = audit(project)
    assert counts(report) == {"before": 5, "resolved": 1, "now": 4}
    assert (only(report, "unlisted-note")["count"], only(report, "unlisted-note")["new"]) == (4, False)


def test_a_finding_whose_lead_is_cured_stays_with_its_other_place(project):
    dates = ["The freeze lasts until 2026-11-10.", "Hiring is paused until 2026-11-20."]
    store = add_project(project, "a", {"a.md": note(" ".join(dates), "plans")})
    lead = only(audit(project, today="2026-12-01"), "expired-date")["text"]
    project.write(store / "a.md", (store / "a.md").read_text().replace(lead, ""), "2026-11-01")
    assert counts(audit(project)) == {"before": 1, "now": 1}


@pytest.mark.parametrize(
    ("settings", "fate"),
    [
        ("min-confidence: high", "doubtful"),
        ("ignore: [overgeneral]", "unreported"),
        ("suppress: [{path: a.md, rules: [sweeping-claim]}]", "suppressed"),
    ],
)
def test_a_setting_resolves_nothing(project, settings, fate):
    add_project(project, "a", {"a.md": CLAIM})
    audit(project, today="2026-12-01")
    project.write(project.home / "work/a/.memlint.yaml", settings)
    assert counts(audit(project)) == {"before": 1, fate: 1}


def test_a_dismissed_finding_is_not_resolved(project):
    add_project(project, "a", {"a.md": CLAIM})
    audit(project, today="2026-12-01")
    report = audit(project, "--judge", judge(project, suspicions={"S1": False}))
    assert counts(report) == {"before": 1, "dismissed": 1}


def test_a_rule_that_falls_silent_on_the_same_words_resolves_nothing(project):
    store = add_project(
        project, "a", {"a.md": "- Carts.\n- The export is in progress, waiting for review.\n"}, "2026-06-01"
    )
    assert counts(audit(project, today="2026-12-01"))["now"] == 1
    project.write(store / "a.md", (store / "a.md").read_text() + "- Taxes.\n")
    project.write(project.home / "work/a/.memlint.yaml", "rules: {old-status: {days: 900}}\n")
    assert counts(audit(project)) == {"before": 1, "unreported": 1}


def test_the_findings_of_a_store_that_vanished_are_accounted_for(project):
    store = add_project(project, "a", {"a.md": CLAIM})
    audit(project, today="2026-12-01")
    shutil.rmtree(store)
    assert counts(audit(project)) == {"before": 1, "unreported": 1}


def test_a_note_that_was_renamed_merged_or_promoted_is_not_lost(project):
    texts = {
        "a": "Carts hold nine items.",
        "b": "Taxes are yearly.",
        "c": "Refunds take a week.",
        "d": "Write tersely.",
    }
    texts |= {"e": "Invoices are numbered by year.", "f": "Labels are printed at night."}
    store = add_project(project, "a", {f"{name}.md": note(text, name, "feedback") for name, text in texts.items()})
    folder = project.home / "work/a"
    audit(project, today="2026-12-01")
    (store / "a.md").rename(store / "carts.md")
    project.write(folder / "CLAUDE.md", f"- {texts['e']}\n")
    for name in ("e.md", "f.md"):
        (store / name).unlink()
    for command in (("merge", "b", "c"), ("promote", "d")):
        assert project.run(*command, cwd=folder).returncode == 0
    [changes] = audit(project)["stores"]
    retired = {one["note"]: one["reason"] for one in changes["retired"]}
    assert (changes["gone"], sorted(retired)) == (["f.md"], ["a.md", "c.md", "d.md", "e.md"])
    assert retired["a.md"] == "its text is in carts.md"
    assert project.run("restore").stdout.endswith("1 lost, 4 retired on purpose.\n")


def test_the_larger_cut_is_the_worse_and_an_unloaded_store_is_first_of_all_that(project):
    for name, lines in {"a": 201, "b": 650}.items():
        add_project(project, name, {"MEMORY.md": "".join(f"- Fact {n}\n" for n in range(lines))})
    idle = project.home / "work/a/.claude/agent-memory/nobody"
    project.write(idle / "MEMORY.md", "".join(f"- Step {n}\n" for n in range(900)))
    report = audit(project)
    order = [(finding["rule"], finding["store"], finding["at_start"]) for finding in report["findings"]]
    stores = [store["path"] for store in report["stores"]]
    assert [store["index"]["lines"] for store in report["stores"]] == [650, 201, 900]
    assert order == [
        ("index-overflow", stores[0], False),
        ("index-overflow", stores[1], False),
        ("unloaded-store", str(idle), False),
        ("index-overflow", str(idle), False),
    ]


def test_projects_that_end_alike_get_names_of_their_own(project):
    for name in ("shop/web/app", "blog/web/app", "tool"):
        add_project(project, name, {"a.md": "Carts.\n"})
    table = project.run("audit").stdout
    assert all(f"| {name} " in table for name in ("shop/web/app", "blog/web/app", "tool"))


def test_a_purge_masks_a_secret_that_a_recorded_message_quotes(project):
    store = add_project(project, "a", {"MEMORY.md": "- [x](Quince4417x.md)\n- [a](a.md)\n", "a.md": "Carts.\n"})
    audit(project)
    history = project.home / ".local/state/memlint/audits/history.json"
    assert "Quince4417x" in json.dumps(json.loads(history.read_text())["stores"][str(store)]["findings"])
    project.write(store / "a.md", "password: Quince4417x\n")
    project.run("purge", cwd=project.home / "work/a")
    assert "Quince4417x" not in history.read_text()


def test_a_purge_masks_a_message_whose_note_no_longer_has_the_secret(project):
    store = add_project(project, "a", {"MEMORY.md": "- [x](Quince4417x.md)\n- [a](a.md)\n", "a.md": "Carts.\n"})
    audit(project)
    project.write(store / "MEMORY.md", "- [a](a.md)\n")
    audit(project)
    project.write(store / "a.md", "password: Quince4417x\n")
    done = project.run("purge", cwd=project.home / "work/a")
    assert "Quince4417x" not in (project.home / ".local/state/memlint/audits/history.json").read_text()
    assert "Purged 1 copy of" in done.stdout
