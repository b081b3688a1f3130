"""Finds the cited make targets, recipes and package scripts that git shows to be gone."""

import re
from collections.abc import Collection
from functools import cache

from memlint.model import Removal, describe_removal
from memlint.repo.reader import Repo

# Each runner has the files that define its tasks, and a pattern that captures the name and the recipe of one.
RUNNERS = {
    "make": (("Makefile", "makefile", "GNUmakefile"), r"(?m)^([\w.-]+)[ \t]*:(?!=)(.*(?:\n\t.*)*)"),
    "just": (("justfile", "Justfile", ".justfile"), r"(?m)^@?([\w-]+)((?: [^:\n]*)?:(?!=).*(?:\n[ \t].*)*)"),
    "package": (("package.json",), r'"([\w:.-]+)": *"((?![\^~]?\d|workspace:)[^\n]*?)"(?=\s*[,}])'),
}
INCLUDED = (".mk", ".just")
MOST_FILES = 200  # of one name, in a repository of many packages
MOST_VERSIONS = 200
# A package manager runs these by itself, whatever scripts there are.
BUILT_IN = frozenset(
    ("install", "add", "remove", "exec", "dlx", "publish", "pack", "audit", "update", "version", "why")
)


def list_known_words(repo: Repo, runner: str) -> set[str]:
    """Any mention will do, since a task may come from a pattern, an include or a package's own program."""
    names = RUNNERS[runner][0]
    endings = tuple(f"/{name}" for name in names) + (() if runner == "package" else INCLUDED)
    paths = (*names, *[path for path in repo.files if path.endswith(endings)][:MOST_FILES])
    text = "\n".join(map(repo.read_file, paths))
    if runner == "package":
        return {*BUILT_IN, *re.findall(r'"([^"\n]+)"\s*:', text)}
    return set(re.findall(r"\w[\w.-]*\w", re.sub(r"(?m)#.*|^\t.*|^\.PHONY.*", "", text)))


def find_removed(repo: Repo, runner: str) -> dict[str, Removal]:
    """A task's successor is one that the same commit added with the same recipe."""
    files, definition = RUNNERS[runner]
    found: dict[str, Removal] = {}
    for change in (change for file in files for change in repo.history.get(file, [])[:MOST_VERSIONS]):
        old, new = (dict(re.findall(definition, repo.read_text(blob))) for blob in (change.old, change.new))
        for name in old.keys() - new.keys():
            heirs = [heir for heir in new.keys() - old.keys() if new[heir] == old[name]]
            found.setdefault(name, describe_removal(change, change.path, heirs[0] if len(heirs) == 1 else ""))
    return found


def find_gone_tasks(repo: Repo, runner: str, names: Collection[str]) -> dict[str, Removal]:
    known = list_known_words(repo, runner) if names else set()
    removed = cache(lambda: find_removed(repo, runner))
    removals = repo.ask_removals(f"{runner} tasks", set(names) - known, lambda name: removed().get(name))
    return {name: one if one.successor in known else one._replace(successor="") for name, one in removals.items()}
