"""The workflows under `.github/workflows`."""

import json
from collections.abc import Callable
from pathlib import Path

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Plan, is_ours, read_file, template
from memlint.model import MemlintError

FOLDER = ".github/workflows"
CHECK, MONTHLY = "memlint.yml", "memlint-monthly.yml"


def removal(root: Path, monthly: bool) -> Plan:
    files = [read_file(root / FOLDER / name, root) for name in ((MONTHLY,) if monthly else (CHECK, MONTHLY))]
    foreign = (file for file in files if file.old is not None and not is_ours(file.old))
    return Plan(
        tuple(file._replace(new=None) for file in files if is_ours(file.old)),
        notes=tuple(f"memlint did not write {file.path}, so it stays." for file in foreign),
    )


def plan(root: Path, origin: Callable[[], Origin], remove: bool, monthly: bool) -> Plan:
    if remove:
        return removal(root, monthly)
    files = {name: read_file(root / FOLDER / name, root) for name in ((CHECK, MONTHLY) if monthly else (CHECK,))}
    notes, changes = [], []
    for name, file in files.items():
        if file.old is None:
            setup = template("github-setup.yml", SOURCE=json.dumps(origin().requirement)).rstrip("\n")
            changes.append(file._replace(new=template(f"github-{name}", SETUP=setup)))
        elif is_ours(file.old):
            notes.append(f"{FOLDER}/{name} is there. To write it anew, run this with --remove first.")
        elif name == MONTHLY or not monthly:
            raise MemlintError(f"{file.path} exists and memlint did not write it, so it was left alone")
    if changes:
        notes += origin().notes
    if not (monthly or (root / FOLDER / MONTHLY).exists()):
        notes.append("--monthly adds a workflow that keeps one issue up to date with the findings.")
    return Plan(tuple(changes), notes=tuple(notes))
