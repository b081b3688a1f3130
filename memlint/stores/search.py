"""What one search for memory has already read, so that no file is read, and git is not asked, twice."""

from pathlib import Path

from memlint.agents.claude import config_folder
from memlint.model import Environment, Limits, Role, Source
from memlint.storage.files import Entry, read_source, real
from memlint.stores.project_scan import ProjectScan, scan_project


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

    def scan_project(self, root: Path) -> ProjectScan:
        if root not in self._scans:
            self._scans[root] = scan_project(root, self.env)
        return self._scans[root]
