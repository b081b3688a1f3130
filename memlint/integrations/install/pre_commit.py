"""memlint's entry is added to `.pre-commit-config.yaml`, or taken out of it, and the rest stays as it is."""

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Setup, read_file
from memlint.integrations.install.yaml_text import child, entry, insert_lines, items, line_start, lines_of, top_of
from memlint.model import MemlintError

NAME = ".pre-commit-config.yaml"
IDS = ("memlint", "memlint-fix")
BASELINE = ".memlint-baseline.json"
NEXT_STEPS = (
    "Run `pre-commit install` once in each clone, if you have not.",
    "Errors that the tracked memory already has block commits too; `memlint check --pre-commit` shows them.",
    f"To accept them for now, run `memlint check --baseline {BASELINE} --update-baseline`,",
    f"commit that file, and give the hook `args: [--baseline, {BASELINE}]`.",
)


def list_uses(top: yaml.Node | None) -> list[yaml.Node]:
    """These entries under `repos` have one of memlint's hooks."""
    ids = ((repo, child(hook, "id")) for repo in items(child(top, "repos")) for hook in items(child(repo, "hooks")))
    return [repo for repo, name in ids if name and name.value in IDS]


def with_entry(text: str, top: yaml.Node | None, lines: str) -> str:
    pair = entry(top, "repos")
    if not pair:
        return insert_lines(text, len(text), "repos:\n" + indent(lines, "  "))
    key, repos = pair
    if items(repos):
        start = repos.start_mark.index
        margin = re.split(r"\S", text[line_start(text, start) : start])[0]
        return insert_lines(text, lines_of(text, key, repos)[1], indent(lines, margin))
    text = text[: key.end_mark.index] + ":" + text[repos.end_mark.index :]
    return insert_lines(text, text.find("\n", key.end_mark.index) + 1 or len(text), indent(lines, "  "))


def take_out(text: str, use: yaml.Node, top: yaml.Node | None) -> str:
    start, end = lines_of(text, use, use)
    text = text[:start] + text[end:]
    if (pair := entry(top, "repos")) and items(pair[1]) == [use]:
        colon = text.index(":", pair[0].end_mark.index) + 1
        return f"{text[:colon]} []{text[colon:]}"
    return text


def read_other_hooks(text: str) -> Any:
    """An edit must not change what the file says apart from memlint's hooks. A broken file gives None."""
    try:
        config = yaml.safe_load(text) or {}
        repos = [repo for repo in config.get("repos") or [] if any(hook["id"] not in IDS for hook in repo["hooks"])]
    except (yaml.YAMLError, TypeError, KeyError, AttributeError, ValueError):
        return None
    return config | {"repos": repos}


def plan(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / NAME, root)
    old = change.old or ""
    top = top_of(old, change.path)
    uses = list_uses(top)
    if bool(uses) != remove:
        return Setup(notes=() if remove else (f"{NAME} has memlint's hook; `pre-commit autoupdate` moves its `rev`.",))
    if remove:
        new, by_hand = take_out(old, uses[0], top), "Take memlint's hook out by hand."
    else:
        lines = f'- repo: {origin().url}\n  rev: "{origin().rev}"\n  hooks:\n    - id: memlint\n'
        new, by_hand = with_entry(old, top, lines), f"Add this under `repos` by hand:\n{lines.rstrip()}"
    if read_other_hooks(old) is None or read_other_hooks(new) != read_other_hooks(old):
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone. {by_hand}")
    return Setup((change._replace(new=new),), notes=() if remove else (*origin().notes, *NEXT_STEPS))
