"""An agent is a subclass of `Agent` that states what is true of it. `known.AGENTS` lists them."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from memlint.agents.instructions import InstructionFiles
from memlint.agents.loading import VERBATIM, with_index_loaded
from memlint.agents.places import StoreRef, folders_matching, held_ref, mostly_markdown, named_ref, paths_matching
from memlint.agents.search import Search
from memlint.model import UNLIMITED, Fixable, Source, Store
from memlint.repo.git import checkout_root
from memlint.storage.files import real

DATE = r"\d{4}[-_.]\d\d[-_.]\d\d"


class StoreLayout(NamedTuple):
    """A layout says what the files of a store are to the agent, and which of them memlint may change."""

    index_name: str = ""  # the file that is loaded at start
    indexed: bool = False  # the agent finds the notes through that file
    notes_in: str = ""  # the only subfolder that holds notes
    skipped: str = ""  # a pattern for the names of the Markdown files that are not memory
    logs: str = rf"(?:.*/)?{DATE}\.md"  # a pattern for the names of the files that are history
    fixable: Fixable = "all"
    absolute_pointers: bool = False  # the index gives each note's whole path
    link_prefix: str = ""  # before a note's name, it makes a link to that note


class Agent:
    """Most agents only fill in these attributes. Every path among them may be a glob."""

    name: str  # in JSON and in the audit's history
    title: str
    home = ""  # its own folder, in the user's home folder
    variables: tuple[str, ...] = ()  # all that move its memory; by default the first that is set replaces `home`
    personal_folders: tuple[str, ...] = ()  # in `home`: the stores that follow the user into every project
    private_folders: tuple[str, ...] = ()  # in `home`: the stores of one project each
    own_instructions: tuple[str, ...] = ()  # in `home`: files, and folders of rules
    project_folders: tuple[str, ...] = ()  # the stores that a project holds
    project_instructions: tuple[str, ...] = ()
    promote_to: tuple[str, ...] = ("AGENTS.md",)  # the files for a promoted note, best first
    layout = StoreLayout()
    limits = UNLIMITED  # of the index
    loading = VERBATIM

    # These methods say where its memory is.

    def homes(self, search: Search) -> list[Path]:
        return [search.folder_from(self.home, *self.variables)]

    def own_paths(self, search: Search, patterns: tuple[str, ...]) -> list[Path]:
        return [path for home in self.homes(search) for path in paths_matching(home, patterns)]

    def personal_stores(self, search: Search) -> Iterable[StoreRef]:
        folders = self.own_paths(search, self.personal_folders)
        return [StoreRef(real(folder), self.name, session=search.env.cwd) for folder in folders]

    def private_stores(self, search: Search) -> Iterable[StoreRef]:
        """All the stores in the agent's home are private, whichever project they are of."""
        yield from self.personal_stores(search)
        yield from (StoreRef(real(folder), self.name) for folder in self.own_paths(search, self.private_folders))

    def project_stores(self, search: Search, folder: Path) -> Iterable[StoreRef]:
        """These private stores are of the session that starts in a folder."""
        return ()

    def recorded_projects(self, search: Search) -> Iterable[str]:
        """The agent has these working folders on record."""
        return ()

    def committed_stores(self, search: Search, holder: Path, folder: Path) -> Iterable[StoreRef]:
        """`holder` has these stores under the usual names, for a session that starts in `folder`."""
        for path in folders_matching(holder, self.project_folders):
            ref = held_ref(path, self.name, "committed", folder)
            # A name such as `memory-bank` could be that of a package of code.
            is_hidden = path.relative_to(holder).parts[0].startswith(".")
            if ref.withheld or is_hidden or mostly_markdown(ref.path):
                yield ref

    def stores_at(self, search: Search, folder: Path) -> list[StoreRef]:
        """A real folder is a store of this agent by its place, or by a name that shows it to be a copy of one."""
        for ref in (*self.project_stores(search, search.env.cwd), *self.private_stores(search)):
            if ref.path == folder:
                return [ref]
        if any(folder.match(os.path.join(self.home, own)) for own in (*self.personal_folders, *self.private_folders)):
            return [StoreRef(folder, self.name, fence=checkout_root(folder))]
        return self.committed_at(search, folder)

    def committed_at(self, search: Search, folder: Path) -> list[StoreRef]:
        is_store = any(map(folder.match, self.project_folders)) and not os.path.lexists(folder / ".claude")
        return [named_ref(search, folder, self.name, "committed")] if is_store else []

    # These methods say what it loads.

    def layout_of(self, ref: StoreRef) -> StoreLayout:
        return self.layout

    def own_files(self, search: Search) -> list[Path]:
        return self.own_paths(search, self.own_instructions)

    def gather(self, files: InstructionFiles, folder: Path | None) -> None:
        """The files gain the instructions of a session that starts in the folder, or without one, of every session."""
        for path in self.own_files(files.search):
            files.add(path.parent, [path.name], None)
        files.add_project(folder, self.project_instructions)

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        if (self.name, folder) not in search.instructions:
            self.gather(files := InstructionFiles(search), folder)
            search.instructions[self.name, folder] = tuple(files.found.values())
        return search.instructions[self.name, folder]

    def instruction_folder(self, file: Path) -> Path | None:
        """A file that is one of this agent's instructions by its name is loaded by sessions in this folder."""
        for path in (file, *file.parents):
            # The longer name comes first, since `.claude/CLAUDE.md` also ends in `CLAUDE.md`.
            for name in sorted(self.project_instructions, key=len, reverse=True):
                if path.match(name):
                    return path.parents[name.count("/")]
        return None

    def load(self, search: Search, ref: StoreRef, store: Store) -> Store:
        """The store gains what the agent gets of it at start."""
        return with_index_loaded(store, self.limits, self.loading)
