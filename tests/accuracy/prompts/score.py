"""Sends pairs of a prompt and a note through the real hook, and prints only the totals."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent


def is_reported(pair, home):
    """Each pair has a project and a transcript of its own."""
    project = Path(tempfile.mkdtemp(dir=home))
    note, transcript = project / ".claude/memory/note.md", project / "transcript.jsonl"
    note.parent.mkdir(parents=True)
    note.write_bytes(pair["note"].encode())
    (note.parent / "MEMORY.md").touch()
    record = {"type": "user", "promptId": "turn-1", "message": {"role": "user", "content": pair["prompt"]}}
    transcript.write_text(json.dumps(record) + "\n")
    event = {
        "hook_event_name": "PostToolUse",
        "cwd": str(project),
        "transcript_path": str(transcript),
        "prompt_id": "turn-1",
        "tool_name": "Write",
        "tool_input": {"file_path": str(note), "content": pair["note"]},
    }
    kept = {key: os.environ[key] for key in ("PATH", "PYTHONPYCACHEPREFIX", "SYSTEMROOT") if key in os.environ}
    done = subprocess.run(
        [sys.executable, "-m", "memlint", "hook"],
        input=json.dumps(event).encode(),
        env=kept | {"HOME": home, "USERPROFILE": home},
        capture_output=True,
        check=True,
    )
    if done.stderr:
        sys.exit("the hook failed on a pair")
    return b"[widened-request]" in done.stdout


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(HERE.glob("*.jsonl")))
    parser.add_argument("--min-recall", type=float, default=0, help="of each file")
    parser.add_argument("--max-false-alarms", type=int, default=sys.maxsize, help="in each file")
    args, has_failed = parser.parse_args(), False
    for file in args.files:
        pairs = [json.loads(line) for line in file.read_bytes().splitlines()]
        tried, reported = Counter(), Counter()
        with tempfile.TemporaryDirectory() as home:
            for pair in pairs:
                keys = [(pair["language"], pair["verdict"]), ("all", pair["verdict"])]
                tried.update(keys)
                reported.update(keys if is_reported(pair, home) else ())
        for language in (*sorted({pair["language"] for pair in pairs}), "all"):
            found, alarms = (f"{reported[language, one]} of {tried[language, one]}" for one in ("fault", "sound"))
            print(f"{file.stem:12}{language:5}found {found}, false alarms {alarms}")
        has_failed |= reported["all", "fault"] < args.min_recall * tried["all", "fault"]
        has_failed |= reported["all", "sound"] > args.max_false_alarms
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
