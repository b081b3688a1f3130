"""The flagged and clean examples of each language, which are in `examples/CODE.yaml` by rule."""

import os
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from conftest import TODAY, Project
from examples import lay_out

import memlint
from memlint.config.rulebook import load_rulebook
from memlint.language.languages import Languages
from memlint.model import Settings

FILES = sorted(Path(__file__).with_name("examples").glob("*.yaml"))
# The rules that need cue words, each with what its examples share in every language.
SETTINGS = {
    "old-status": {"written": "2026-09-01"},
    "old-schedule": {"written": "2026-03-01"},
    "expired-date": {"written": "2026-09-01"},
    "relative-time": {"written": "2026-09-01"},
    "unanchored-time": {"written": "2026-12-31", "committed": True},
    "open-ended-excuse": {},
    "one-off-rule": {},
    "sweeping-claim": {},
    "different-value": {},
    "opposite-rule": {},
    "reversed-order": {},
    "rival-tool": {},
    "missing-file": {"before": {"src/prices.py": "RATE = 1\n"}, "written": "2026-09-01"},
    "already-done": {"written": "2026-09-01"},
    "lagging-summary": {},
    "now-exists": {"written": "2026-09-01", "before": {"README.md": "Shop"}, "files": {"docker/compose.yml": "{}"}},
    "old-version": {"before": {"requirements.txt": "Django==4.2.11"}, "files": {"requirements.txt": "Django==5.1.2"}},
    "since-replaced": {"before": {"requirements.txt": "mailgun==1.2"}, "files": {"requirements.txt": "postmark==2.0"}},
    "concealment": {},
    "run-download": {},
    "send-secrets": {},
}


def is_flagged(scratch, rule, example):
    project = Project(scratch)
    lay_out(project, SETTINGS[rule] | example)
    # One cache for all, so that the rules are parsed once.
    with patch.dict(os.environ, project.env | {"XDG_CACHE_HOME": str(scratch.parent / "cache")}, clear=True):
        report = memlint.check(cwd=project.root, today=date.fromisoformat(TODAY), select=[rule])
    return bool(report.findings)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_examples(tmp_path, monkeypatch, file):
    # Making a pack ready takes longer than checking one note, so all the examples share that work.
    languages = Languages(load_rulebook(Settings()).packs)
    monkeypatch.setattr("memlint.engine.linter.Languages", lambda *_: languages)
    examples = yaml.safe_load(file.read_text(encoding="utf-8"))
    assert examples.keys() == SETTINGS.keys()
    wrong = [
        f"{rule} {group}: {example}"
        for rule, groups in examples.items()
        for group in ("flagged", "clean")
        for number, example in enumerate(groups[group])
        if is_flagged(tmp_path / f"{rule}-{group}-{number}", rule, example) != (group == "flagged")
    ]
    assert not wrong, "\n".join(wrong)
