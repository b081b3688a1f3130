"""The last report on some stores is kept while nothing that it depends on changes. Reading it needs no engine."""

import os
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memlint import model
from memlint.config.rule_files import cache_key
from memlint.model import Environment, Report, Settings, Store
from memlint.repo.git import run_git
from memlint.storage.cache import Cache
from memlint.storage.files import read_text
from memlint.storage.known_secrets import known_secrets_path
from memlint.storage.reviews import list_review_files
from memlint.storage.state import ages_path, digest
from memlint.stores.sharing import sources_of
from memlint.stores.verdict_files import verdict_files

if TYPE_CHECKING:
    from memlint.stores.documents import ParsedStore

GIT_FILES = ("index", "shallow", "objects/pack", "info/exclude", "config")
RECORDS = (Report, model.Finding, model.Location, model.FixOffer, model.Cure, model.RuleCard, model.StoreSummary)
MAKERS: dict[str, Any] = {"path": Path, "day": date.fromisoformat} | {record.__name__: record for record in RECORDS}


def stamp(path: Path | str) -> str:
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def git_state(root: Path, env: Environment) -> Iterator[str]:
    asked = (word for name in GIT_FILES for word in ("--git-path", name))
    lines = run_git(root, env, "rev-parse", *asked, "--verify", "--quiet", "HEAD").splitlines()
    yield from lines
    yield from (stamp(root / line) for line in lines[: len(GIT_FILES)])
    # Any of git's config files, or a variable, may name the user's own list of ignored files.
    excludes = run_git(root, env, "config", "--path", "core.excludesFile").strip()
    default = Path(env.variables.get("XDG_CONFIG_HOME") or env.home / ".config", "git/ignore")
    yield from (excludes, stamp(root / (excludes or default)))


def inputs(settings: Settings, stores: Sequence[Store], env: Environment) -> Iterator[str]:
    yield from (cache_key(settings), str(env.today), env.variables.get("CI", ""))
    yield from map(stamp, (*list_review_files(env), *verdict_files(stores, env)))
    own = {source.text for store in stores for source in sources_of(store)}
    neighbours = {source.path: source.text for store in stores for source in store.neighbours}
    yield from (*map(str, neighbours), *(text for text in neighbours.values() if text not in own))
    for store in stores:
        bare = store._replace(index=None, load=None, notes=(), instructions=(), neighbours=())
        yield repr(bare._replace(entries=frozenset(), only=frozenset()))
        yield from (repr(store.load and store.load.limits), *sorted(store.entries))
        for source in filter(None, (store.index, *store.notes, *store.instructions)):
            yield from (str(source.path), source.name, source.role, source.text, repr(source[5:]))
            yield str(date.fromtimestamp(source.mtime))
    for root in sorted({root for store in stores for root in (store.project, store.repository) if root}):
        yield from git_state(root, env) if os.path.lexists(root / ".git") else ()


def working_tree(probed: Sequence[str], read: Sequence[str]) -> str:
    return digest((*(str(os.path.lexists(path)) for path in probed), *(read_text(Path(path)) for path in read)))


def flatten(value: Any) -> Any:
    """The cache takes only built-in types, so a record, path or day becomes a list that opens with its maker's name."""
    if isinstance(value, dict):
        return {key: flatten(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [type(value).__name__, *map(flatten, value)] if type(value) in RECORDS else tuple(map(flatten, value))
    return ["path" if isinstance(value, Path) else "day", str(value)] if isinstance(value, Path | date) else value


def rebuild(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: rebuild(item) for key, item in value.items()}
    if isinstance(value, list):
        return MAKERS[value[0]](*map(rebuild, value[1:]))
    return tuple(map(rebuild, value)) if isinstance(value, tuple) else value


class LastReport:
    def __init__(self, settings: Settings, stores: Sequence[Store], env: Environment) -> None:
        """This raises GitError if git fails, since nothing then shows whether the last report still holds."""
        self.cache = Cache(env, settings.cache)
        self.name = "report", repr(settings), *(f"{store.path} {sorted(store.only)}" for store in stores)
        self.key = digest(inputs(settings, stores, env))
        self.records = [known_secrets_path(env), *(ages_path(store.path, env) for store in stores)]

    def current_key(self) -> str:
        """The run that makes a report also updates the records of ages and secrets, so they are looked at last."""
        return digest((self.key, *map(stamp, self.records)))

    def read(self) -> Report | None:
        kept = self.cache.read(self.name, self.current_key())
        is_current = kept and kept["tree"] == working_tree(kept["probed"], kept["read"])
        return rebuild(kept["report"]) if is_current else None

    def write(self, stores: Sequence["ParsedStore"], report: Report) -> None:
        if any(store.masker.in_names for store in stores):
            return  # The run that read this report back would not know what to mask in its paths.
        repos = [versions.repo for store in stores for versions in store.ages.checkouts]
        if any(repo.failure for repo in repos):
            return  # Git may well answer the next time.
        probed = sorted({path for repo in repos for path in repo.probed})
        read = sorted({path for repo in repos for path in repo.read})
        tree = {"probed": probed, "read": read, "tree": working_tree(probed, read)}
        self.cache.write(self.name, {"report": flatten(report), **tree}, self.current_key())
