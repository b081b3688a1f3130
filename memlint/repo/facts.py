"""What the repository proves about the files, commands and tools that notes cite."""

import os
import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from memlint.language.citations import citations
from memlint.model import Environment, ParsedStore, ProjectFacts, Removal, Rule, Rulebook, Settings
from memlint.repo.git import git
from memlint.repo.removals import TASKS, enclosing, removed_files, removed_tasks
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
MOST_FILES = 200  # of one name, in a repository of many packages
# Words that a package manager runs by itself, whatever scripts there are.
BUILT_IN = frozenset(
    ("install", "add", "remove", "exec", "dlx", "publish", "pack", "audit", "update", "version", "why")
)


class Checkout:
    def __init__(self, root: Path, env: Environment, cache: Cache) -> None:
        self.root, self.env, self.cache = root, env, cache
        self.probed: set[str] = set()
        self.read: set[str] = set()

    @cached_property
    def listing(self) -> str:
        """Every tracked path, each between `\\0/` and `\\0`."""
        return "\0/" + (git(self.root, self.env, "ls-files", "-z") or "").replace("\0", "\0/")

    def exists(self, name: str) -> bool:
        self.probed.add(name)
        return os.path.lexists(os.path.join(self.root, name))

    def named(self, names: Iterable[str]) -> list[str]:
        """The files of these names, the root's first."""
        found = [name for name in names if self.exists(name)]
        for name in names:
            ends = [match.end() - 1 for match in re.finditer(re.escape(f"/{name}\0"), self.listing)][:MOST_FILES]
            found += (self.listing[self.listing.rfind("\0", 0, end) + 2 : end] for end in ends)
        return list(dict.fromkeys(found))

    def text(self, name: str) -> str:
        self.read.add(name)
        return read_text(self.root / name, self.root)

    def files_gone(self, names: Collection[str]) -> dict[str, Removal]:
        found = removed_files(
            self.root, {name for name in names if not self.exists(name)}, self.exists, self.env, self.cache
        )
        # A path that ends another may be meant from a subfolder, and an ignored one is made by the build.
        found = {name: one for name, one in found.items() if not any(f"/{name}{end}" in self.listing for end in "\0/")}
        if not found:
            return {}
        self.read |= {".gitignore", *(f"{folder}/.gitignore" for name in found for folder in enclosing(name))}
        asked = "".join(f"{name}\0{name}/\0" for name in found)
        ignored = (git(self.root, self.env, "check-ignore", "-z", "--stdin", stdin=asked) or "").split("\0")
        return {name: one for name, one in found.items() if name not in ignored and f"{name}/" not in ignored}

    def tasks_gone(self, runner: str, names: Collection[str]) -> dict[str, Removal]:
        files = self.named(TASKS[runner][0])
        if runner != "package":
            files += re.findall(r"\0/([^\0]+\.(?:mk|just))(?=\0)", self.listing)[:MOST_FILES]
        # Any mention will do: a task may come from a pattern, an include or a package's own program.
        known = set(re.findall(r"\w[\w:.-]*\w" if runner == "package" else r"\w[\w.-]*\w", self.words_of(files)))
        missing = set(names) - known - (BUILT_IN if runner == "package" else set())
        found = removed_tasks(self.root, runner, missing, self.env) if missing else {}
        return {name: one._replace(successor=one.successor * (one.successor in known)) for name, one in found.items()}

    def words_of(self, files: Iterable[str]) -> str:
        """Of a package.json the keys, and of any other file all but the comments and recipes."""
        texts = ((name, self.text(name)) for name in files)
        return "\n".join(
            " ".join(re.findall(r'"([^"\n]+)"\s*:', text))
            if name.endswith(".json")
            else re.sub(r"(?m)#.*|^\t.*|^\.PHONY.*", "", text)
            for name, text in texts
        )

    def tools(self, known: Collection[str]) -> tuple[dict[str, Path], frozenset[str]]:
        """The tools that the root's files prove, and all that any lockfile, manifest or file name mentions."""
        proved = {tool: self.root / name for name, tool in LOCKFILES.items() if self.exists(name)}
        if not proved and not any(map(self.exists, MANIFESTS)):
            return {}, frozenset()
        mentioned = {tool for name, tool in LOCKFILES.items() if f"/{name}\0" in self.listing}
        for name in self.named(MANIFESTS):
            text = self.text(name).lower()
            mentioned.update(re.findall(r"[a-z][a-z\d]*(?:-[a-z\d]+)*|[a-z]+", text), re.findall("[a-z]+", text))
            required = re.findall(r"""(?m)(?:^|["'])([a-z][\w-]*)(?:"\s*:\s*"[\^~\d]|\[|\s*[<>=~]=|["',]*$)""", text)
            if "/" not in name:
                proved = {tool: self.root / name for tool in required if tool in known} | proved
        mentioned.update(re.findall(r"/\.?([a-z][a-z-]+?)(?:rc|ignore|\.config|\.toml|\.jsonc?|\.ini)\b", self.listing))
        return proved, frozenset(mentioned.intersection(known))


def facts_of(checkout: Checkout, stores: Sequence[ParsedStore], tools: Collection[str]) -> ProjectFacts:
    root = checkout.root
    cited: dict[str, set[str]] = {}
    for doc in (doc for store in stores for doc in store.memory if doc.source.role != "log"):
        for statement in doc.parsed.statements:
            for citation in citations(statement):
                cited.setdefault(citation.runner, set()).add(citation.name)
    gone = {"": checkout.files_gone(cited.pop("", ()))}
    gone |= {runner: checkout.tasks_gone(runner, names) for runner, names in cited.items()}
    removals = {(runner, name): one for runner, found in gone.items() for name, one in found.items()}
    proved, mentioned = checkout.tools(tools)
    probed, read = (tuple(os.path.join(root, name) for name in names) for names in (checkout.probed, checkout.read))
    return ProjectFacts(removals, proved, mentioned, probed, read)


def with_project_facts(
    stores: Sequence[ParsedStore],
    rules: Sequence[Rule],
    rulebook: Rulebook,
    settings: Settings,
    env: Environment,
    cache: Cache,
) -> list[ParsedStore]:
    if not any(rule.category == "reference" for rule in rules):
        return list(stores)
    tools = {tool for family in rulebook.families.values() for tool in family}
    roots = {store.source.project for store in stores if store.source.project}
    facts = {
        root: facts_of(Checkout(root, env, cache), [store for store in stores if store.source.project == root], tools)
        for root in roots
        if os.path.lexists(root / ".git")
    }
    return [store._replace(facts=facts[root]) if (root := store.source.project) in facts else store for store in stores]
