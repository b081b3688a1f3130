import json
import subprocess
import sys
from pathlib import Path

import pytest

NOTE = ".claude/memory/uploads.md"
FAULT = {"kind": "contradiction", "verdict": "fault", "at": [[NOTE]], "with": [["CLAUDE.md", 1, 1]]}


@pytest.fixture
def score(tmp_path):
    def run(seconds, *flags):
        files = {
            NOTE: f"Keep the upload timeout at {seconds} seconds.\n",
            "CLAUDE.md": "- Keep the upload timeout at 30 seconds.\n",
        }
        store = {"set": "tune", "language": "en", "today": "2027-01-01", "memory_dirs": [".claude/memory"]}
        store |= {"files": files, "dates": dict.fromkeys(files, "2027-01-01"), "labels": [FAULT]}
        (tmp_path / "one.json").write_text(json.dumps(store))
        command = [sys.executable, Path(__file__).with_name("score.py"), "--stores", tmp_path, *flags]
        return subprocess.run(command, capture_output=True, text=True)

    return run


def test_the_floor_sets_the_exit_status(score):
    assert score(90, "--min-recall", "1", "--min-precision", "1").returncode == 0
    assert score(30, "--min-recall", "1").returncode == 1


def test_a_comparison_shows_what_was_lost(score, tmp_path):
    score(90, "--save", tmp_path / "before.txt")
    changes = score(30, "--compare", tmp_path / "before.txt").stdout
    assert f"- right one different-value {NOTE}:1" in changes
    assert f"+ missed one contradiction {NOTE}" in changes
