"""What a checkout has today, and which of the cited files and commands it has lost."""

import os
import re
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from memlint.model import Environment, Removal
from memlint.repo.commits import Head
from memlint.repo.git import git
from memlint.repo.removals import TASKS, Deletions, enclosing, removed_files, removed_tasks
from memlint.storage.cache import Cache
from memlint.storage.files import read_text

LOCKFILES = {
    "package-lock.json": "npm",
    "npm-shrinkwrap.json": "npm",
    "yarn.lock": "yarn",
    "pnpm-lock.yaml": "pnpm",
    "bun.lock": "bun",
    "bun.lockb": "bun",
    "poetry.lock": "poetry",
    "uv.lock": "uv",
    "Pipfile.lock": "pipenv",
    "pdm.lock": "pdm",
}
MANIFESTS = ("package.json", "pyproject.toml", "requirements.txt", "requirements-dev.txt", "Gemfile")
COMMAND_HOMES = ("commands/{}.md", "skills/{}")
MOST_FILES = 200  # of one name, in a repository of many packages
# Words that a package manager runs by itself, whatever scripts there are.
BUILT_IN = frozenset(
    ("install", "add", "remove", "exec", "dlx", "publish", "pack", "audit", "update", "version", "why")
)


class Checkout:
    """It notes each path that it looks at, so that a kept report can tell when it is out of date."""

    def __init__(self, root: Path, head: Head, env: Environment, cache: Cache) -> None:
        self.root, self.head, self.env, self.cache = root, head, env, cache
        self.probed: set[str] = set()
        self.read: set[str] = set()

    @cached_property
    def listing(self) -> str:
        """Every tracked path, each between `\\0/` and `\\0`."""
        return "\0/" + (git(self.root, self.env, "ls-files", "-z") or "").replace("\0", "\0/")

    @cached_property
    def deletions(self) -> Deletions:
        return Deletions(self.root, self.head, self.env, self.cache)

    def exists(self, name: str) -> bool:
        self.probed.add(name)
        return os.path.lexists(os.path.join(self.root, name))

    def find_files(self, names: Iterable[str]) -> list[str]:
        """The files of these names, the root's first."""
        found = [name for name in names if self.exists(name)]
        for name in names:
            ends = [match.end() - 1 for match in re.finditer(re.escape(f"/{name}\0"), self.listing)][:MOST_FILES]
            found += (self.listing[self.listing.rfind("\0", 0, end) + 2 : end] for end in ends)
        return list(dict.fromkeys(found))

    def read_text(self, name: str) -> str:
        self.read.add(name)
        return read_text(self.root / name, self.root)

    def is_tracked(self, ending: str) -> bool:
        """Whether the path of some file or folder ends so."""
        return f"/{ending}\0" in self.listing or f"/{ending}/" in self.listing

    def became_folder(self, removal: Removal) -> bool:
        """A module that was split into a folder of its name is still found by its old path."""
        return not removal.successor and f"\0/{os.path.splitext(removal.path)[0]}/" in self.listing

    def list_files(self) -> list[str]:
        return self.listing.split("\0/")[1:-1]

    def find_gone_files(self, names: Collection[str]) -> dict[str, Removal]:
        deleted = removed_files(names, self.deletions, self.exists) if names and self.head.hash else {}
        # A path that ends another may be meant from a subfolder, and an ignored one is made by the build.
        found = {
            name: one
            for name, one in deleted.items()
            if not (self.exists(name) or self.exists(one.path) or self.is_tracked(name) or self.became_folder(one))
        }
        if not found:
            return {}
        paths = {one.path for one in found.values()}
        self.read |= {".gitignore", *(f"{folder}/.gitignore" for path in paths for folder in enclosing(path))}
        asked = "".join(f"{path}\0{path}/\0" for path in paths)
        ignored = (git(self.root, self.env, "check-ignore", "-z", "--stdin", stdin=asked) or "").split("\0")
        return {name: one for name, one in found.items() if one.path not in ignored and f"{one.path}/" not in ignored}

    def find_gone_slash_commands(self, names: Collection[str]) -> dict[str, Removal]:
        """A command that became a skill, or moved to a subfolder, a plugin or the user's folder, is still there."""
        homes = {name: [home.format(name.replace(":", "/")) for home in COMMAND_HOMES] for name in names}
        gone = self.find_gone_files({f".claude/{path}" for paths in homes.values() for path in paths})
        found = {}
        for name, paths in homes.items():
            removal = next(filter(None, (gone.get(f".claude/{path}") for path in paths)), None)
            if not removal or removal.successor:
                continue
            last_part = name.rpartition(":")[2]
            is_elsewhere = self.is_tracked(f"{last_part}.md") or self.is_tracked(f"{last_part}/SKILL.md")
            if not is_elsewhere and not any(self.exists(str(self.env.home / ".claude" / path)) for path in paths):
                found[name] = removal
        return found

    def find_gone_tasks(self, runner: str, names: Collection[str]) -> dict[str, Removal]:
        files = self.find_files(TASKS[runner][0])
        if runner != "package":
            files += re.findall(r"\0/([^\0]+\.(?:mk|just))(?=\0)", self.listing)[:MOST_FILES]
        # Any mention will do: a task may come from a pattern, an include or a package's own program.
        known = set(re.findall(r"\w[\w:.-]*\w" if runner == "package" else r"\w[\w.-]*\w", self.read_task_names(files)))
        missing = set(names) - known - (BUILT_IN if runner == "package" else set())
        found = removed_tasks(self.root, runner, missing, self.env) if missing else {}
        return {name: one if one.successor in known else one._replace(successor="") for name, one in found.items()}

    def read_task_names(self, files: Iterable[str]) -> str:
        """Of a package.json the keys, and of any other file all but the comments and recipes."""
        texts = ((name, self.read_text(name)) for name in files)
        return "\n".join(
            " ".join(re.findall(r'"([^"\n]+)"\s*:', text))
            if name.endswith(".json")
            else re.sub(r"(?m)#.*|^\t.*|^\.PHONY.*", "", text)
            for name, text in texts
        )

    def find_tools(self, known: Collection[str]) -> tuple[dict[str, Path], frozenset[str]]:
        """The tools that the root's files prove, and all that any lockfile, manifest or file name mentions."""
        proved = {tool: self.root / name for name, tool in LOCKFILES.items() if self.exists(name)}
        if not proved and not any(map(self.exists, MANIFESTS)):
            return {}, frozenset()
        mentioned = {tool for name, tool in LOCKFILES.items() if f"/{name}\0" in self.listing}
        for name in self.find_files(MANIFESTS):
            text = self.read_text(name).lower()
            mentioned.update(re.findall(r"[a-z][a-z\d]*(?:-[a-z\d]+)*|[a-z]+", text), re.findall("[a-z]+", text))
            required = re.findall(r"""(?m)(?:^|["'])([a-z][\w-]*)(?:"\s*:\s*"[\^~\d]|\[|\s*[<>=~]=|["',]*$)""", text)
            if "/" not in name:
                proved = {tool: self.root / name for tool in required if tool in known} | proved
        mentioned.update(re.findall(r"/\.?([a-z][a-z-]+?)(?:rc|ignore|\.config|\.toml|\.jsonc?|\.ini)\b", self.listing))
        return proved, frozenset(mentioned.intersection(known))
