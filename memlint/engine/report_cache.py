"""The last report on some stores, for as long as nothing that it depends on has changed. It needs no engine."""

import os
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memlint.config.rule_files import cache_key
from memlint.model import (
    Cure,
    Environment,
    Finding,
    FixOffer,
    Location,
    Report,
    RuleCard,
    Settings,
    Store,
    StoreSummary,
)
from memlint.repo.git import run_git
from memlint.storage.cache import Cache
from memlint.storage.files import read_text
from memlint.storage.known_secrets import known_secrets_path
from memlint.storage.reviews import reviews_path
from memlint.storage.state import ages_path, digest
from memlint.stores.sharing import sources_of
from memlint.stores.verdict_files import verdict_files

if TYPE_CHECKING:
    from memlint.stores.documents import ParsedStore

GIT_FILES = ("index", "shallow", "objects/pack", "info/exclude", "config")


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
    yield from (cache_key(settings), str(env.today), env.variables.get("CI", ""), stamp(reviews_path(env)))
    yield from map(stamp, verdict_files(stores, env))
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


def plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, Path | date) else value


def location_from(fields: list[Any]) -> Location:
    return Location(Path(fields[0]), *fields[1:])


def finding_from(fields: list[Any]) -> Finding:
    raw: Any = Finding(*fields)
    return Finding(*fields)._replace(
        location=location_from(raw.location),
        related=tuple(map(location_from, raw.related)),
        store=Path(raw.store),
        fix=raw.fix and FixOffer(*raw.fix),
        cure=tuple(Cure(location_from(location), *rest) for location, *rest in raw.cure),
        members=(),
    )


def report_from(fields: list[Any]) -> Report:
    findings, stores, rules, today, notices, unpacked, *counts = fields
    return Report(
        tuple(map(finding_from, findings)),
        tuple(StoreSummary(Path(path), *rest) for path, *rest in stores),
        {name: RuleCard(*card) for name, card in rules.items()},
        date.fromisoformat(today),
        tuple(notices),
        tuple((Path(path), code) for path, code in unpacked),
        *counts[:3],
    )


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
        if not kept or kept["tree"] != working_tree(kept["probed"], kept["read"]):
            return None
        return report_from(kept["report"])

    def write(self, stores: Sequence["ParsedStore"], report: Report) -> None:
        if any(store.masker.in_names for store in stores):
            return  # The run that read this report back would not know what to mask in its paths.
        repos = [versions.repo for store in stores for versions in store.ages.checkouts]
        if any(repo.failure for repo in repos):
            return  # Git may well answer the next time.
        probed = sorted({path for repo in repos for path in repo.probed})
        read = sorted({path for repo in repos for path in repo.read})
        tree = {"probed": probed, "read": read, "tree": working_tree(probed, read)}
        self.cache.write(self.name, {"report": plain(report), **tree}, self.current_key())
