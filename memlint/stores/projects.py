"""Locates the stores of a project, and those that the user has in every project."""

from pathlib import Path

from memlint.agents.claude import project_root
from memlint.agents.folders import TEAM_STORES, folders_matching, mostly_markdown, plainly_store
from memlint.agents.known import AGENTS
from memlint.agents.project_scan import is_foreign
from memlint.agents.refs import StoreRef, held_ref
from memlint.agents.search import Search
from memlint.storage.files import allowed, inside, real

# Stores of no one agent. The first kind needs no index to be one.
HIDDEN_STORE = ".memory"
PLAIN_STORES = ("memory", TEAM_STORES)


def guess_agent(folder: Path, fence: Path | None) -> str:
    """The agent of a store that lies in no agent's usual place."""
    return next(agent.name for agent in AGENTS.values() if agent.resembles(folder, fence))


def committed_refs(search: Search, holder: Path, folder: Path) -> list[StoreRef]:
    return [ref for agent in AGENTS.values() for ref in agent.committed_stores(search, holder, folder)]


def held_refs(search: Search, folder: Path, top: Path) -> list[StoreRef]:
    """The stores under `top`, for a session that starts in `folder`."""
    root = project_root(folder)
    scan = search.scan_project(root)
    depth = len(top.parts) - len(root.parts)

    def own_folders(folders: list[tuple[str, ...]]) -> list[Path]:
        paths = (root.joinpath(*parts) for parts in folders if not is_foreign(parts[depth:]))
        return [path for path in paths if inside(path, top)]

    above = [path for path in (*reversed(folder.parents), folder) if inside(path, top)]
    refs = [ref for holder in above for ref in committed_refs(search, holder, folder)]
    for holder in own_folders(scan.holders):
        if holder not in above:
            refs += committed_refs(search, holder, holder)
    for path in dict.fromkeys((*own_folders(scan.indexes), *folders_matching(top, (*PLAIN_STORES, HIDDEN_STORE)))):
        if any(inside(path, ref.path) for ref in refs) or not allowed(real(path), root):
            continue
        if plainly_store(path, root) or (path.name == HIDDEN_STORE and mostly_markdown(path)):
            # The notes of a submodule speak of that repository.
            checkout = project_root(path)
            session = checkout if checkout not in (root, path) else folder
            refs.append(held_ref(path, guess_agent(path, root), "committed", session))
    order = list(AGENTS)
    return sorted(refs, key=lambda ref: (order.index(ref.agent), ref.kind != "subagent"))


def project_refs(search: Search, folder: Path, personal: bool = True) -> list[StoreRef]:
    """Every store of a session that starts in a real folder, Claude Code's auto memory first."""
    refs = [ref for agent in AGENTS.values() for ref in agent.project_stores(search, folder)]
    if personal:
        refs += (ref for agent in AGENTS.values() for ref in agent.personal_stores(search))
    return refs + held_refs(search, folder, project_root(folder))
