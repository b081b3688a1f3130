"""memlint's entry is added to `.pre-commit-config.yaml`, or taken out of it, and the rest stays as it is."""

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Setup, in_style, read_file, read_yaml
from memlint.model import MemlintError, value_at

NAME = ".pre-commit-config.yaml"
IDS = ("memlint", "memlint-fix")
BASELINE = ".memlint-baseline.json"
NEXT_STEPS = (
    "Run `pre-commit install` once in each clone, if you have not.",
    "Errors that the tracked memory already has block commits too; `memlint check --pre-commit` shows them.",
    f"To accept them for now, run `memlint check --baseline {BASELINE} --update-baseline`,",
    f"commit that file, and give the hook `args: [--baseline, {BASELINE}]`.",
)
# An item of a list takes in the lines that are indented further.
ITEM = re.compile(r"(?m)^( *)- .*\n?(?:\1 +\S.*\n?)*")
REPOS = re.compile(r"(?m)^(\ufeff?repos:)(?: *\[\])?(.*\n)")


def is_our_repo(repo: Any) -> bool:
    return bool(repo["hooks"]) and all(hook["id"] in IDS for hook in repo["hooks"])


def read_parts(text: str) -> tuple[bool, Any]:
    """This tells whether a file has memlint's entry, and what it says apart from that. A broken file says None."""
    config = read_yaml(text)
    try:
        repos = config.get("repos") or []
        return any(map(is_our_repo, repos)), config | {"repos": [repo for repo in repos if not is_our_repo(repo)]}
    except (TypeError, KeyError, AttributeError):
        return False, None


def with_entry(text: str, lines: str) -> str:
    """The entry comes first under `repos`, and is indented like the others."""
    if not (repos := REPOS.search(text)):
        return in_style("repos:\n" + indent(lines, "  "), text) + text
    first = ITEM.search(text, repos.end())
    entry = in_style(indent(lines, first[1] if first else "  "), text)
    return text[: repos.start()] + repos[1] + repos[2] + entry + text[repos.end() :]


def without_entry(text: str) -> str:
    text = ITEM.sub(lambda item: "" if read_parts(f"repos:\n{item[0]}")[0] else item[0], text)
    # pre-commit refuses a `repos` that has no list.
    return text if value_at(read_yaml(text), "repos") else REPOS.sub(r"\1 []\2", text)


def plan(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / NAME, root)
    old = change.old or ""
    is_there, rest = read_parts(old)
    if rest is None:
        raise MemlintError(f"{change.path}: not valid YAML with a list of `repos`, so it was left alone")
    if is_there != remove:
        return Setup(notes=() if remove else (f"{NAME} has memlint's hook; `pre-commit autoupdate` moves its `rev`.",))
    if remove:
        new, by_hand = without_entry(old), "Take memlint's entry out by hand."
    else:
        lines = f'- repo: {origin().url}\n  rev: "{origin().rev}"\n  hooks:\n    - id: memlint\n'
        new, by_hand = with_entry(old, lines), f"Add this under `repos` by hand:\n{lines.rstrip()}"
    if read_parts(new) != (not remove, rest):
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone. {by_hand}")
    return Setup((change._replace(new=new),), notes=() if remove else (*origin().notes, *NEXT_STEPS))
