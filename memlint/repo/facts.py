"""What the repository proves about the files, commands and tools that notes cite."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from memlint.language.citations import (
    ABSENT_CUES,
    PATH,
    PRODUCT_PAIR,
    SLASH_COMMAND,
    SYMBOL,
    citations,
    cited_settings,
    may_be_planned,
    sought_names,
)
from memlint.model import Document, Environment, ParsedStore, ProjectFacts, Removal, Rule, Rulebook, Settings
from memlint.repo.git import git
from memlint.repo.removals import TASKS, enclosing, removed_files, removed_tasks
from memlint.repo.timeline import Timeline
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

    def is_tracked(self, ending: str) -> bool:
        """Whether the path of some file or folder ends so."""
        return f"/{ending}\0" in self.listing or f"/{ending}/" in self.listing

    def list_files(self) -> list[str]:
        return self.listing.split("\0/")[1:-1]

    def files_gone(self, names: Collection[str]) -> dict[str, Removal]:
        deleted = removed_files(self.root, names, self.exists, self.env, self.cache)
        # A path that ends another may be meant from a subfolder, and an ignored one is made by the build.
        found = {
            name: one
            for name, one in deleted.items()
            if not (self.exists(name) or self.exists(one.path) or self.is_tracked(name))
        }
        if not found:
            return {}
        paths = {one.path for one in found.values()}
        self.read |= {".gitignore", *(f"{folder}/.gitignore" for path in paths for folder in enclosing(path))}
        asked = "".join(f"{path}\0{path}/\0" for path in paths)
        ignored = (git(self.root, self.env, "check-ignore", "-z", "--stdin", stdin=asked) or "").split("\0")
        return {name: one for name, one in found.items() if one.path not in ignored and f"{one.path}/" not in ignored}

    def slash_commands_gone(self, names: Collection[str]) -> dict[str, Removal]:
        """A command that became a skill or moved to the user's own folder is still there."""
        homes = {name: [home.format(name.replace(":", "/")) for home in COMMAND_HOMES] for name in names}
        gone = self.files_gone({f".claude/{path}" for paths in homes.values() for path in paths})
        return {
            name: removal._replace(successor="")
            for name, paths in homes.items()
            for path in paths
            if (removal := gone.get(f".claude/{path}"))
            and not any(self.is_tracked(home) or self.exists(str(self.env.home / ".claude" / home)) for home in paths)
        }

    def tasks_gone(self, runner: str, names: Collection[str]) -> dict[str, Removal]:
        files = self.named(TASKS[runner][0])
        if runner != "package":
            files += re.findall(r"\0/([^\0]+\.(?:mk|just))(?=\0)", self.listing)[:MOST_FILES]
        # Any mention will do: a task may come from a pattern, an include or a package's own program.
        known = set(re.findall(r"\w[\w:.-]*\w" if runner == "package" else r"\w[\w.-]*\w", self.words_of(files)))
        missing = set(names) - known - (BUILT_IN if runner == "package" else set())
        found = removed_tasks(self.root, runner, missing, self.env) if missing else {}
        return {name: one if one.successor in known else one._replace(successor="") for name, one in found.items()}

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


class Questions:
    """What the notes and instructions of one project ask of its repository."""

    def __init__(self, stores: Sequence[ParsedStore], is_history: Callable[[Document], bool]) -> None:
        self.cited: dict[str, set[str]] = defaultdict(set)  # names, by their kind
        self.sought: set[tuple[str, str]] = set()
        self.settings: set[tuple[str, str]] = set()
        self.products: set[str] = set()
        docs = {doc.source.path: doc for store in stores for doc in (*store.memory, *store.instructions)}
        for doc in (doc for doc in docs.values() if not doc.source.is_skill and not is_history(doc)):
            for statement in doc.parsed.statements:
                for citation in citations(statement):
                    self.cited[citation.kind].add(citation.name)
                self.settings.update((cited.name, value) for cited, value in cited_settings(statement))
                if not statement.cues.isdisjoint(ABSENT_CUES):
                    self.sought.update(sought_names(doc, statement))
                elif may_be_planned(doc, statement):
                    self.sought.update((cited.name, "") for cited in citations(statement))
                if "replacing" in statement.cues:
                    self.products.update(PRODUCT_PAIR.findall(statement.text))


def gather_facts(checkout: Checkout, timeline: Timeline, asked: Questions, tools: Collection[str]) -> ProjectFacts:
    timeline.catch_up(checkout.list_files)
    record = timeline.record
    files = checkout.files_gone(asked.cited[PATH])
    # A file that the code names is one that the program makes or fetches.
    traces = {name: name if name != one.path else f'"{name}"' for name, one in files.items()}
    products = asked.products.union(*(PRODUCT_PAIR.findall(commit.subject) for commit in record.commits))
    spellings = {*products, *map(str.lower, products)}
    timeline.look_up({*traces.values(), *spellings, *record.dropped}, asked.cited[SYMBOL], asked.sought, asked.settings)
    timeline.save()
    in_code = {name for name, is_there in record.in_code.items() if is_there}
    gone = {runner: checkout.tasks_gone(runner, asked.cited[runner]) for runner in TASKS if asked.cited[runner]}
    gone[PATH] = {name: one for name, one in files.items() if one.successor or traces[name] not in in_code}
    gone[SLASH_COMMAND] = checkout.slash_commands_gone(asked.cited[SLASH_COMMAND])
    gone[SYMBOL] = {name: one for name in asked.cited[SYMBOL] if (one := record.removals.get(name))}
    proved, mentioned = checkout.tools(tools)
    return ProjectFacts(
        gone={(kind, name): one for kind, found in gone.items() for name, one in found.items()},
        tools=proved,
        mentioned=mentioned,
        probed=tuple(os.path.join(checkout.root, name) for name in checkout.probed),
        read=tuple(os.path.join(checkout.root, name) for name in checkout.read),
        commits=record.commits,
        arrivals={key: arrival for key in asked.sought if (arrival := timeline.find_arrival(*key))},
        pins=record.pins,
        dropped={name: one for name, one in record.dropped.items() if name not in in_code},
        new_values={key: new for key in asked.settings if (new := record.new_values.get(key[0], {}).get(key[1]))},
        series=record.series,
        in_use=frozenset(name for name in products if name in in_code or name.lower() in in_code),
    )


def with_project_facts(
    stores: Sequence[ParsedStore],
    rules: Sequence[Rule],
    rulebook: Rulebook,
    settings: Settings,
    env: Environment,
    cache: Cache,
    is_history: Callable[[Document], bool] = lambda doc: doc.source.role == "log",
) -> list[ParsedStore]:
    if not any(rule.category in ("reference", "stale") or rule.kind == "judged" for rule in rules):
        return list(stores)
    tools = {tool for family in rulebook.families.values() for tool in family}
    facts = {}
    for root in {store.source.project for store in stores}:
        if root and os.path.lexists(root / ".git"):
            timeline = Timeline(root, env, cache, settings.deep)
            asked = Questions([store for store in stores if store.source.project == root], is_history)
            facts[root] = gather_facts(Checkout(root, env, cache), timeline, asked, tools)
    return [store._replace(facts=facts[root]) if (root := store.source.project) in facts else store for store in stores]
