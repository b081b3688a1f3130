"""For CI, memlint writes workflows of its own for GitHub, and adds a job to the pipeline of GitLab."""

import json
from collections.abc import Callable
from pathlib import Path

import yaml

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Setup, in_style, is_ours, read_file, template
from memlint.integrations.install.yaml_text import child, entry, insert_lines, items, lines_of, top_of
from memlint.model import MemlintError

WORKFLOWS = ".github/workflows"
CHECK, MONTHLY = "memlint.yml", "memlint-monthly.yml"
PIPELINE, JOB = ".gitlab-ci.yml", "memlint"
WRITE_ANEW = "To write it anew, run this with --remove first."


def without_workflows(root: Path, monthly: bool) -> Setup:
    files = [read_file(root / WORKFLOWS / name, root) for name in ((MONTHLY,) if monthly else (CHECK, MONTHLY))]
    foreign = (file for file in files if file.old is not None and not is_ours(file.old))
    return Setup(
        tuple(file._replace(new=None) for file in files if is_ours(file.old)),
        notes=tuple(f"memlint did not write {file.path}, so it stays." for file in foreign),
    )


def plan_github(root: Path, origin: Callable[[], Origin], remove: bool, monthly: bool) -> Setup:
    if remove:
        return without_workflows(root, monthly)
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


def stage_for(top: yaml.Node | None) -> str:
    """A job in a stage that the pipeline lacks makes the whole pipeline invalid. `.post` always exists."""
    stages = [node.value for node in items(child(top, "stages")) if isinstance(node, yaml.ScalarNode)]
    return "test" if "test" in stages or not (entry(top, "stages") or entry(top, "include")) else ".post"


def plan_gitlab(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / PIPELINE, root)
    text = change.old or ""
    top = top_of(text, change.path)
    if job := entry(top, JOB):
        start, end = lines_of(text, *job)
        if not is_ours(text[start:end]):
            raise MemlintError(f"{change.path}: memlint did not write its `{JOB}` job, so it was left alone")
        if not remove:
            return Setup(notes=(f"{PIPELINE} has the job. {WRITE_ANEW}",))
        head = text[:start]
        if head.endswith(in_style("\n\n", text)):
            head = head.removesuffix(in_style("\n", text))
        new = head + text[end:]
        top_of(new, change.path)
        return Setup((change._replace(new=new if new.strip() else None),))
    if remove:
        return Setup()
    source = origin()
    lines = template("gitlab.yml", STAGE=stage_for(top), SOURCE=json.dumps(source.requirement))
    new = insert_lines(text, len(text), "\n" + lines if text.strip() else lines)
    if top and not entry(top_of(new, change.path), top.value[0][0].value):
        raise MemlintError(f"{change.path}: a job cannot be added at its end, so it was left alone")
    return Setup((change._replace(new=new),), notes=source.notes)
