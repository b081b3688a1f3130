"""What memlint asks of an agent. To add one, write a subclass in `known/` and list it in `known.AGENTS`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from memlint.agents.folders import folders_matching, mostly_markdown
from memlint.agents.instructions import InstructionFiles
from memlint.agents.loading import with_index_loaded
from memlint.agents.refs import StoreRef, held_ref, named_ref
from memlint.agents.search import Search
from memlint.model import UNLIMITED, Fixable, Source, Store
from memlint.repo.git import checkout_root

DATE = r"\d{4}[-_.]\d\d[-_.]\d\d"


class Layout(NamedTuple):
    """What the files of a store are to the agent, and which of them memlint may change."""

    index_name: str = ""  # the file that is loaded at start
    indexed: bool = False  # the agent finds the notes through that file
    notes_in: str = ""  # the only subfolder that holds notes
    skipped: tuple[str, ...] = ()  # globs for the Markdown files that are not memory
    logs: str = rf"(?:.*/)?{DATE}\.md"  # a pattern for the names of the files that are history
    fixable: Fixable = "all"
    absolute_pointers: bool = False  # the index gives each note's whole path
    link_prefix: str = ""  # before a note's name, it makes a link to that note


class Agent(Protocol):
    """Every member but the two names has a default, so an agent states only what is true of it."""

    name: str  # in JSON and in the audit's history
    title: str
    variables: tuple[str, ...] = ()  # the environment variables that move its memory
    project_folders: tuple[str, ...] = ()  # globs for the stores that a project holds
    home_folders: tuple[str, ...] = ()  # globs for the ends of its private stores' paths, to know a copy by
    project_instructions: tuple[str, ...] = ()  # files and folders of rules
    promote_to: tuple[str, ...] = ("AGENTS.md",)  # the files for a promoted note, best first

    # Where its memory is

    def project_stores(self, search: Search, folder: Path) -> Iterable[StoreRef]:
        """The user's private stores for a session that starts in a folder."""
        return ()

    def personal_stores(self, search: Search) -> Iterable[StoreRef]:
        """The stores that follow the user into every project."""
        return ()

    def private_stores(self, search: Search) -> Iterable[StoreRef]:
        """All of the user's private stores, of whatever project."""
        return self.personal_stores(search)

    def recorded_projects(self, search: Search) -> Iterable[str]:
        """The working folders that the agent has on record."""
        return ()

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> Iterable[StoreRef]:
        """The stores that `holder` has under the usual names, for a session that starts in `folder`."""
        for path in folders_matching(holder, self.project_folders):
            ref = held_ref(path, self.name, "committed", folder)
            # A name such as `memory-bank` could be that of a package of code.
            is_hidden = path.relative_to(holder).parts[0].startswith(".")
            if ref.withheld or is_hidden or mostly_markdown(ref.path):
                yield ref

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        """The stores of this agent that a real folder is, by its place or its name."""
        for ref in (*self.project_stores(search, search.env.cwd), *self.private_stores(search)):
            if ref.path == folder:
                return [ref]
        if any(map(folder.match, self.home_folders)):
            return [StoreRef(folder, self.name, "auto", None, checkout_root(folder))]
        return self.committed_at(search, folder)

    def committed_at(self, search: Search, folder: Path) -> list[StoreRef]:
        is_project = os.path.lexists(folder / ".claude")
        if any(map(folder.match, self.project_folders)) and not is_project:
            return [named_ref(search, folder, self.name, "committed")]
        return []

    def resembles(self, folder: Path, fence: Path | None) -> bool:
        """Whether a store in a place that no agent names looks like this agent's."""
        return False

    # What it loads, and what may be fixed

    def layout(self, ref: StoreRef) -> Layout:
        return Layout()

    def home_instructions(self, search: Search) -> Iterable[Path]:
        """The user's own instruction files and folders of rules."""
        return ()

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        """Those of a session that starts in a folder, in the order of loading; without one, those of every session."""
        files = InstructionFiles(search)
        files.add_own(self.home_instructions(search))
        files.add_project(folder, self.project_instructions)
        return files.sources()

    def instruction_folder(self, search: Search, file: Path) -> Path | None:
        """Where a session starts that loads a file, if its name or place shows one of this agent's instructions."""
        for path in (file, *file.parents):
            # The longer name first: `.claude/CLAUDE.md` also ends in `CLAUDE.md`.
            for name in sorted(self.project_instructions, key=len, reverse=True):
                if path.match(name):
                    return path.parents[name.count("/")]
        return None

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """The store, with what the agent gets of it at start."""
        return with_index_loaded(store, UNLIMITED)
