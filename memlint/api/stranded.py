"""Auto memory is filed by its project's path, so a project that is renamed or moved leaves its store behind."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

from memlint.agents.claude import config_folder, main_checkout, store_name
from memlint.audits.projects import on_disk
from memlint.model import Environment, Store
from memlint.storage.files import is_markdown, names_in, read_text, subfolders

CITED_FILE = re.compile(r"(?<![\w./~-])\w[\w-]{0,60}(?:/\w[\w.-]{0,60}){1,9}\.[a-z]{1,5}\b")
MOST_NOTES = 50  # that are read of one store
FEWEST_FILES = 3  # Any two projects may both have a `src/index.ts`.


def has_like_name(name: str, project: Path) -> bool:
    """The project has kept its name in a new place, or has gained or lost words of it in the same place."""
    parent, own = store_name(project.parent), store_name(project.name)
    old = name.removeprefix(f"{parent}-")
    is_reworded = old != name and (f"-{own}-" in f"-{old}-" or f"-{old}-" in f"-{own}-")
    return bool(own.strip("-")) and (is_reworded or name.endswith(f"-{own}"))


def is_store_of(store: Path, project: Path) -> bool:
    """The files that the notes cite decide. Where they are few, the name does."""
    texts = (read_text(store / name) for name in names_in(store)[:MOST_NOTES] if is_markdown(name))
    cited = {path for text in texts for path in CITED_FILE.findall(text)}
    present = sum(os.path.lexists(project / path) for path in cited)
    if present >= max(FEWEST_FILES, len(cited) / 2):
        return True
    return (present > 0 or len(cited) < 2) and has_like_name(store.parent.name, project)


def describe_stranded(found: Sequence[Store], env: Environment) -> str:
    """A project without memory is told of the one store that is clearly its own, and whose old folder is gone."""
    auto = next((store for store in found if (store.agent, store.kind) == ("claude", "auto")), None)
    if not auto or not auto.project:
        return ""
    project = main_checkout(auto.project)
    # A name that is no path was chosen by the user, and says nothing of a project.
    stores = (folder / "memory" for folder in subfolders(config_folder(env) / "projects") if "-" in folder.name[:2])
    filled = (store for store in stores if any(map(is_markdown, names_in(store))))
    left = (store for store in filled if not on_disk(store.parent.name, Path(project.anchor)))
    stranded = [store for store in left if is_store_of(store, project)]
    if len(stranded) != 1:
        return ""
    command = shlex.join(["memlint", "adopt", str(stranded[0])])
    return f"This project seems to have been renamed or moved, and its memory left behind. `{command}` brings it over."
