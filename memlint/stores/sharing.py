"""Output that is shared may tell only of what belongs to a repository, and of nothing that is the user's own."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path

from memlint.agents.claude import config_folder, project_root
from memlint.model import Environment, Source, Store
from memlint.repo.git import GitError, list_git_files
from memlint.storage.files import inside, real

PRIVATE = "it is private, and this output is meant to be shared; pass the store as a PATH to include it"
UNKNOWN = "nothing in it is known to be tracked, and this output is meant to be shared: {}"
# Personal by convention, even where nobody has told git to ignore them.
LOCAL_NAMES = frozenset(("CLAUDE.local.md", "agent-memory-local"))
SHARED_INSTRUCTIONS = frozenset(("CLAUDE.md", "AGENTS.md", "GEMINI.md", "SOUL.md", "rules", ".clinerules"))


def memory_of(store: Store) -> list[Source]:
    return [source for source in (store.index, *store.notes) if source]


def sources_of(store: Store) -> list[Source]:
    return [*memory_of(store), *store.instructions]


def files_of(stores: Sequence[Store]) -> set[Path]:
    return {source.path for store in stores for source in sources_of(store)}


def git_files(root: Path, paths: Collection[Path], env: Environment, *which: str) -> set[Path] | None:
    """`git ls-files` lists these of the paths. Outside a checkout there is no answer, and a failure raises GitError."""
    if not os.path.lexists(root / ".git"):
        return None
    # By folder, since a large store has more notes than a command line has room for.
    tops = {path if path.parent == root else path.parent for path in paths if inside(path, root)}
    specs = sorted(f":(literal){top.relative_to(root).as_posix()}" for top in tops)
    listed = list_git_files(root, env, *which, "--", *specs) if specs else []
    return {root / name for name in listed}.intersection(paths)


def tracked_files(paths: Collection[Path], env: Environment) -> set[Path]:
    """The working folder's repository tracks these of the paths. A file that was only just staged is one."""
    try:
        return git_files(project_root(env.cwd), paths, env, "--cached") or set()
    except GitError:
        return set()  # the report names the cause


def is_personal(source: Source, root: Path, env: Environment) -> bool:
    """Of a file that git neither tracks nor ignores, only its place can show that it is the user's own."""
    parts, home = source.path.relative_to(root).parts, real(env.home)
    if inside(source.path, config_folder(env)) or not LOCAL_NAMES.isdisjoint((*parts, source.name)):
        return True
    if inside(home, root) and inside(source.path, home) and source.path.relative_to(home).parts[0].startswith("."):
        return True
    # Any other name is an import, and it may be a personal file that imports it.
    return source.role == "instruction" and SHARED_INSTRUCTIONS.isdisjoint(parts)


def shared_files(root: Path, stores: Sequence[Store], env: Environment) -> set[Path]:
    """A project's file is shared if it is committed, or if the next `git add` would take it."""
    sources = [one for store in stores for one in sources_of(store) if inside(one.path, root)]
    paths = {source.path for source in sources}
    tracked = git_files(root, paths, env, "--cached", "--recurse-submodules") or set()
    new = git_files(root, paths - tracked, env, "--others", "--exclude-standard")
    unsure = paths - tracked if new is None else new
    return tracked | {one.path for one in sources if one.path in unsure and not is_personal(one, root, env)}


def narrowed(store: Store, kept: Collection[Path]) -> Store:
    """The store keeps these files alone. Its `entries` stay, or a link to a file that is left out would seem dead."""
    has_index = store.index is not None and store.index.path in kept
    return store._replace(
        index=store.index if has_index else None,
        load=store.load if has_index else None,
        notes=tuple(note for note in store.notes if note.path in kept),
        instructions=tuple(source for source in store.instructions if source.path in kept),
    )


def publishable(stores: Sequence[Store], env: Environment) -> list[Store]:
    """The stores lose anything private that was not named. One that has nothing else is withheld.

    This comes before the checks, so that no message, related place or count can tell of a private file.
    """
    shared: set[Path] = set()
    reasons: dict[Path | None, str] = {}
    for root in {store.project for store in stores if store.project}:
        try:
            shared |= shared_files(root, [store for store in stores if store.project == root], env)
        except GitError as error:
            reasons[root] = UNKNOWN.format(error)
    result = []
    for store in stores:
        named = store.only or {source.path for source in memory_of(store) if store.named}
        kept = shared | named
        part = narrowed(store, kept)
        if memory_of(store) and not memory_of(part):
            is_in_project = store.project and inside(store.path, store.project)
            part = part._replace(withheld=reasons.get(store.project, PRIVATE) if is_in_project else PRIVATE)
        result.append(part)
    return result
