"""memlint is added to a repository's pre-commit hooks or its CI, or taken out, and the rest of each file stays."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from textwrap import indent
from typing import Any

from memlint.fixes.edits import with_line_ends_of
from memlint.integrations.install.origin import Origin
from memlint.integrations.install.plan import Setup, is_ours, read_file, read_yaml, template
from memlint.model import Environment, Limits, MemlintError, value_at
from memlint.repo.git import checkout_root
from memlint.stores.discover import find_stores
from memlint.stores.selection import with_memory

HOOKS_FILE = ".pre-commit-config.yaml"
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

WORKFLOWS = ".github/workflows"
CHECK, MONTHLY = "memlint.yml", "memlint-monthly.yml"
PIPELINE, JOB = ".gitlab-ci.yml", "memlint"
# The job takes in its indented lines, and the empty line before it.
JOB_LINES = re.compile(rf"(?m)^(?:\r?\n)?{JOB}:.*\n(?:[ \t].*\n?)*")
WRITE_ANEW = "To write it anew, run this with --remove first."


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
        return with_line_ends_of(text, "repos:\n" + indent(lines, "  ")) + text
    first = ITEM.search(text, repos.end())
    entry = with_line_ends_of(text, indent(lines, first[1] if first else "  "))
    return text[: repos.start()] + repos[1] + repos[2] + entry + text[repos.end() :]


def without_entry(text: str) -> str:
    text = ITEM.sub(lambda item: "" if read_parts(f"repos:\n{item[0]}")[0] else item[0], text)
    # pre-commit refuses a `repos` that has no list.
    return text if value_at(read_yaml(text), "repos") else REPOS.sub(r"\1 []\2", text)


def plan_pre_commit(root: Path, origin: Callable[[], Origin], remove: bool) -> Setup:
    change = read_file(root / HOOKS_FILE, root)
    old = change.old or ""
    is_there, rest = read_parts(old)
    if rest is None:
        raise MemlintError(f"{change.path}: not valid YAML with a list of `repos`, so it was left alone")
    if is_there != remove:
        return Setup(
            notes=() if remove else (f"{HOOKS_FILE} has memlint's hook; `pre-commit autoupdate` moves its `rev`.",)
        )
    if remove:
        new, by_hand = without_entry(old), "Take memlint's entry out by hand."
    else:
        lines = f'- repo: {origin().url}\n  rev: "{origin().rev}"\n  hooks:\n    - id: memlint\n'
        new, by_hand = with_entry(old, lines), f"Add this under `repos` by hand:\n{lines.rstrip()}"
    if read_parts(new) != (not remove, rest):
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone. {by_hand}")
    return Setup((change._replace(new=new),), notes=() if remove else (*origin().notes, *NEXT_STEPS))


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
        new = old + with_line_ends_of(old, f"\n{job}") if old else job
    if not isinstance(edited := read_yaml(new), dict) or edited | {JOB: None} != pipeline | {JOB: None}:
        raise MemlintError(f"{change.path}: its layout cannot be edited safely, so it was left alone")
    return Setup((change._replace(new=new or None),), notes=() if remove else origin().notes)


def plan(target: str, origin: Callable[[], Origin], monthly: bool, env: Environment, remove: bool) -> Setup:
    """The origin is sought only when something is to be added, since that may fail."""
    if not (root := checkout_root(env.cwd)):
        raise MemlintError(f"`install {target}` changes a git repository, and {env.cwd} is not in one")
    if target == "pre-commit":
        return plan_pre_commit(root, origin, remove)
    setup = plan_github(root, origin, remove, monthly) if target == "github" else plan_gitlab(root, origin, remove)
    if remove or any(store.repository == root for store in with_memory(find_stores([root], env, Limits()))):
        return setup
    warning = "This repository holds no memory, and the job fails until some is committed."
    return setup._replace(notes=(*setup.notes, warning))
