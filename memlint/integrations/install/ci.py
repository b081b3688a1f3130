"""For CI, memlint writes workflows of its own for GitHub, and adds a job to the pipeline of GitLab."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Setup, in_style, is_ours, read_file, read_yaml, template
from memlint.model import MemlintError

WORKFLOWS = ".github/workflows"
CHECK, MONTHLY = "memlint.yml", "memlint-monthly.yml"
PIPELINE, JOB = ".gitlab-ci.yml", "memlint"
# The job takes in its indented lines, and the empty line before it.
JOB_LINES = re.compile(rf"(?m)^(?:\r?\n)?{JOB}:.*\n(?:[ \t].*\n?)*")
WRITE_ANEW = "To write it anew, run this with --remove first."


def plan_github(root: Path, origin: Callable[[], Origin], remove: bool, monthly: bool) -> Setup:
    if remove:
        present = (read_file(root / WORKFLOWS / name, root) for name in ((MONTHLY,) if monthly else (CHECK, MONTHLY)))
        return Setup(tuple(file._replace(new=None) for file in present if is_ours(file.old)))
    files = {name: read_file(root / WORKFLOWS / name, root) for name in ((CHECK, MONTHLY) if monthly else (CHECK,))}
    notes, changes = [], []
    for name, file in files.items():
        if file.old is None:
            setup = template("github-setup.yml", SOURCE=json.dumps(origin().requirement)).rstrip("\n")
            changes.append(file._replace(new=template(f"github-{name}", SETUP=setup)))
        elif is_ours(file.old):
            notes.append(f"{WORKFLOWS}/{name} is there. {WRITE_ANEW}")
        elif name == MONTHLY or not monthly:
            raise MemlintError(f"{file.path} exists and memlint did not write it, so it was left alone")
    if changes:
        notes += origin().notes
    if not (monthly or (root / WORKFLOWS / MONTHLY).exists()):
        notes.append("--monthly adds a workflow that keeps one issue up to date with the findings.")
    return Setup(tuple(changes), notes=tuple(notes))


def plan_gitlab(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / PIPELINE, root)
    old = change.old or ""
    if not isinstance(pipeline := read_yaml(old), dict):
        raise MemlintError(f"{change.path}: not valid YAML with a mapping at the top, so it was left alone")
    if JOB in pipeline and not any(map(is_ours, JOB_LINES.findall(old))):
        raise MemlintError(f"{change.path}: memlint did not write its `{JOB}` job, so it was left alone")
    if (JOB in pipeline) != remove:
        return Setup(notes=() if remove else (f"{PIPELINE} has the job. {WRITE_ANEW}",))
    if remove:
        new = JOB_LINES.sub("", old)
    else:
        # A job in a stage that the pipeline lacks makes the whole pipeline invalid. `.post` always exists.
        has_test = "test" in pipeline.get("stages", ()) or pipeline.keys().isdisjoint(("stages", "include"))
        job = template("gitlab.yml", STAGE="test" if has_test else ".post", SOURCE=json.dumps(origin().requirement))
        new = old + in_style(f"\n{job}", old) if old else job
    if not isinstance(edited := read_yaml(new), dict) or edited | {JOB: None} != pipeline | {JOB: None}:
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone")
    return Setup((change._replace(new=new or None),), notes=() if remove else origin().notes)
