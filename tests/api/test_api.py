"""The Python API, called as a program would call it."""

import subprocess
import sys
from datetime import date

import pytest
from conftest import STORE, TODAY, note

import memlint

SWEEPING = "Leila always wants blue charts.\n"


@pytest.fixture
def options(project, monkeypatch, capsys):
    for name in ("CI", "CLAUDE_CONFIG_DIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(project.home))
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    yield {"cwd": project.root, "today": date.fromisoformat(TODAY)}
    assert capsys.readouterr() == ("", "")


def test_a_finding_has_the_fields_of_the_json(project, options):
    project.notes({"a.md": note("Keep the upload timeout at 90 seconds.", "upload-timeout", "feedback")})
    [finding], [data] = memlint.check(**options).findings, project.findings()
    for key in data.keys() - {"path", "store", "related", "cure"}:
        assert getattr(finding, key) == data[key], key
    assert (finding.path, finding.store) == (project.root / data["path"], project.store)
    assert [(side.path.name, side.line, side.label) for side in finding.related] == [("CLAUDE.md", 1, "says otherwise")]


def test_an_overlay_stands_for_a_saved_file_and_leaves_no_trace(project, options):
    project.notes({"a.md": "Carts.\n"})
    before = project.snapshot()
    report = memlint.check(overlay={f"{STORE}/a.md": SWEEPING}, **options)
    assert [(finding.rule, finding.text) for finding in report.findings] == [("sweeping-claim", SWEEPING.strip())]
    assert report.failed
    assert memlint.check(**options).findings == ()
    assert project.snapshot() == before


def test_an_overlay_can_add_a_note_an_index_line_and_an_instruction(project, options):
    project.notes({"a.md": "Carts.\n"})
    new = project.store / "new.md"
    overlay = {new: note("Keep the export limit at 90 rows.", "export-limit", "feedback")}
    assert [finding.rule for finding in memlint.check(new, overlay=overlay, **options).findings] == ["unlisted-note"]
    overlay[project.store / "MEMORY.md"] = "- [a](a.md)\n- [new](new.md)\n"
    overlay[project.root / "CLAUDE.local.md"] = "- Keep the export limit at 30 rows.\n"
    assert [finding.rule for finding in memlint.check(overlay=overlay, **options).findings] == ["different-value"]


def test_fix_and_audit(project, options):
    project.notes({"MEMORY.md": "- [a](a.md)\n", "a.md": SWEEPING, "b.md": "Taxes.\n"})
    [change] = memlint.fix(dry_run=True, **options).changes
    assert "b.md" in change.after
    assert "b.md" not in project.read("MEMORY.md")
    assert [finding.rule for finding, _ in memlint.fix(**options).fixed] == ["unlisted-note"]
    assert project.read("MEMORY.md") == change.after
    assert "sweeping-claim" in [finding.rule for finding in memlint.audit(**options).findings]
    # Their work has imported every package, and none has taken the place of a function.
    assert all(map(callable, (memlint.check, memlint.fix, memlint.audit)))


def test_apply_keep_and_undo(project, options):
    project.notes({"MEMORY.md": "- [a](a.md)\n", "a.md": SWEEPING, "b.md": "Taxes.\n"})
    before, found = project.snapshot(), {one.rule: one.fingerprint for one in memlint.check(**options).findings}
    shown = memlint.apply([found["unlisted-note"]], dry_run=True, **options)
    assert (shown.number, project.snapshot()) == (None, before)
    assert memlint.apply(found["unlisted-note"], **options).changes == shown.changes
    kept = memlint.keep(found["sweeping-claim"], **options)
    assert memlint.check(**options).findings == ()
    memlint.undo(kept.number, **options)
    memlint.undo(**options)
    assert (len(memlint.check(**options).findings), project.snapshot()) == (2, before)


@pytest.mark.parametrize("mistake", [{}, {"paths": "nowhere"}, {"min_confidence": "hihg"}])
def test_a_mistake_is_raised_and_never_exits(options, mistake):
    with pytest.raises(memlint.MemlintError):
        memlint.check(**options, **mistake)


def test_importing_memlint_loads_nothing_else():
    script = "import sys, memlint; print([name for name in sys.modules if name.startswith('memlint')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "['memlint']\n"
