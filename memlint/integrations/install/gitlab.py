"""The job in `.gitlab-ci.yml`."""

import json
from collections.abc import Callable
from pathlib import Path

import yaml

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Plan, in_style, is_ours, read_file, template
from memlint.integrations.install.yaml_text import child, entry, insert_lines, items, lines_of, top_of
from memlint.model import MemlintError

NAME = ".gitlab-ci.yml"
JOB = "memlint"


def stage_for(top: yaml.Node | None) -> str:
    """A job in a stage that the pipeline lacks makes the whole pipeline invalid. `.post` always exists."""
    stages = [node.value for node in items(child(top, "stages")) if isinstance(node, yaml.ScalarNode)]
    if "test" in stages or not (entry(top, "stages") or entry(top, "include")):
        return "test"
    return ".post"


def plan(root: Path, origin: Callable[[], Origin], remove: bool) -> Plan:
    change = read_file(root / NAME, root)
    text = change.old or ""
    top = top_of(text, change.path)
    if job := entry(top, JOB):
        start, end = lines_of(text, *job)
        if not is_ours(text[start:end]):
            raise MemlintError(f"{change.path}: memlint did not write its `{JOB}` job, so it was left alone")
        if not remove:
            return Plan(notes=(f"{NAME} has the job. To write it anew, run this with --remove first.",))
        head = text[:start]
        if head.endswith(in_style("\n\n", text)):
            head = head.removesuffix(in_style("\n", text))
        new = head + text[end:]
        top_of(new, change.path)
        return Plan((change._replace(new=new if new.strip() else None),))
    if remove:
        return Plan()
    source = origin()
    lines = template("gitlab.yml", STAGE=stage_for(top), SOURCE=json.dumps(source.requirement))
    new = insert_lines(text, len(text), "\n" + lines if text.strip() else lines)
    if top and not entry(top_of(new, change.path), top.value[0][0].value):
        raise MemlintError(f"{change.path}: a job cannot be added at its end, so it was left alone")
    return Plan((change._replace(new=new),), notes=source.notes)
