"""A script in the place of a model."""

import json
import re
import shlex

SPEED = "Favour speed over polish in the admin pages."
POLISH = "Every screen ships pixel-perfect."
CONFLICT = {
    "kind": "contradiction",
    "file": "CLAUDE.md",
    "quote": POLISH,
    "other_file": "speed.md",
    "other_quote": SPEED,
    "reason": "One allows rough pages.",
}


def judge(project, faults=(), suspicions=None, finished=()):
    """A command that keeps each prompt, and answers as models do: in a code fence, after some words."""
    answer = json.dumps({"faults": list(faults), "suspicions": suspicions or {}, "finished": list(finished)})
    file = project.write(project.home / "answer", f"Here is my review.\n```json\n{answer}\n```\n")
    return f'cat > "$HOME/prompt.$$"; cat {shlex.quote(str(file))}'


def take_prompts(project):
    """All that was sent since the last call."""
    files = sorted(project.home.glob("prompt.*"))
    text = "".join(file.read_text() for file in files)
    for file in files:
        file.unlink()
    return text


def under_review(prompts):
    return re.findall(r"file: (?:\S+/)?(\S+) .*REVIEW", prompts)


def judged(project, *args, **how):
    return [finding for finding in project.findings(*args, **how) if finding["judged"]]
