"""memlint's entry is added to `.pre-commit-config.yaml`, or taken out of it, and the rest stays as it is."""

import json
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


def first_use(top: yaml.Node | None) -> yaml.Node | None:
    """A use of memlint is a repository with only its hooks, or else one such hook."""
    for repo in items(child(top, "repos")):
        hooks = items(child(repo, "hooks"))
        if ours := [hook for hook in hooks if (name := child(hook, "id")) and name.value in IDS]:
            return repo if ours == hooks else ours[0]
    return None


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
        repos = [
            repo | {"hooks": [hook for hook in repo["hooks"] if hook["id"] not in IDS]}
            for repo in config.get("repos") or []
        ]
    except (yaml.YAMLError, TypeError, KeyError, AttributeError, ValueError):
        return None
    return config | {"repos": [repo for repo in repos if repo["hooks"]]}


def plan(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / NAME, root)
    old = text = change.old or ""
    top = top_of(text, change.path)
    if bool(first_use(top)) != remove:
        return Setup(notes=() if remove else (f"{NAME} has memlint's hook; `pre-commit autoupdate` moves its `rev`.",))
    if remove:
        by_hand = "Take memlint's entry out by hand."
        while (use := first_use(top)) and read_other_hooks(text) is not None:
            text = take_out(text, use, top)
            top = top_of(text, change.path) if read_other_hooks(text) is not None else None
    else:
        source = origin()
        repository = json.dumps(source.where, ensure_ascii=False) if source.is_local else source.where
        lines = f'- repo: {repository}\n  rev: "{source.rev}"\n  hooks:\n    - id: memlint\n'
        text, by_hand = with_entry(text, top, lines), f"Add this under `repos` by hand:\n{lines.rstrip()}"
    if read_other_hooks(old) is None or read_other_hooks(text) != read_other_hooks(old):
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone. {by_hand}")
    notes = () if remove else (*source.notes, *NEXT_STEPS)
    return Setup((change._replace(new=text),), notes=notes)
