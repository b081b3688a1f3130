"""What one search for memory has already read, so that no file is read, and git is not asked, twice."""

from pathlib import Path

from memlint.agents.claude import config_folder
from memlint.agents.project_scan import ProjectScan, scan_project
from memlint.model import Environment, Limits, Role, Source
from memlint.storage.files import Entry, read_source, real


class Search:
    def __init__(self, env: Environment, limits: Limits) -> None:
        self.env = env._replace(cwd=real(env.cwd), home=real(env.home))
        self.limits = limits
        self.config = config_folder(env)
        self.instructions: dict[tuple[str, Path | None], tuple[Source, ...]] = {}  # by agent and working folder
        self._sources: dict[tuple[str, str, Role], Source] = {}
        self._scans: dict[Path, ProjectScan] = {}

    def read(self, entry: Entry, role: Role) -> Source:
        key = entry.path, entry.problem, role
        if key not in self._sources:
            self._sources[key] = read_source(entry, role)
        source = self._sources[key]
        return source if source.name == entry.name else source._replace(name=entry.name)

    def folder_named(self, written: str) -> Path:
        """The real path of a folder as a setting or a variable gives it."""
        if written.startswith(("~/", "~\\")):
            return real(self.env.home / written[2:])
        return real(self.env.cwd / written)

    def folder_from(self, variable: str, default: Path | str) -> Path:
        """The folder that an environment variable names, or else a default, relative to the home folder."""
        written = self.env.variables.get(variable)
        return self.folder_named(written) if written else real(self.env.home / default)

    def scan_project(self, root: Path) -> ProjectScan:
        if root not in self._scans:
            self._scans[root] = scan_project(root, self.env)
        return self._scans[root]
