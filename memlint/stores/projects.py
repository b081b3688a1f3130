"""Locates the stores of a project, and those that the user has in every project."""

import os
import re
from pathlib import Path

from memlint.agents.claude import auto_store, main_checkout, project_root
from memlint.agents.layouts import (
    STORE_FOLDERS,
    SUBAGENT_FOLDERS,
    gemini_store,
    hermes_folder,
    hermes_stores,
    is_openclaw_workspace,
)
from memlint.agents.loading import frontmatter_end
from memlint.agents.names import INDEX
from memlint.storage.files import allowed, inside, is_markdown, names_in, read_text, real, subfolders
from memlint.stores.project_scan import is_foreign
from memlint.stores.reader import NAME_IT, StoreRef, fenced
from memlint.stores.search import Search

SAMPLE = 6  # notes that are opened to tell a store from documentation
NOTE_TYPE = r"""(?m)^[ \t]*type:[ \t]*["']?(?:user|feedback|project|reference)\b"""


def mostly_markdown(folder: Path) -> bool:
    files = [name for name in names_in(folder) if "." in name[1:] and name[0] != "." and name != "README.md"]
    return sum(map(is_markdown, files)) * 2 > len(files)


def plainly_store(folder: Path, fence: Path | None) -> bool:
    """Whether a folder's MEMORY.md heads an agent's notes, and is not, say, a page on memory management."""
    if not os.path.lexists(folder / INDEX) or not mostly_markdown(folder):
        return False
    if re.search(r"(?i)memor(?:y|ies)$", folder.name) and not os.path.lexists(folder / ".git"):
        return True
    names = [name for name in names_in(folder) if is_markdown(name) and name not in (INDEX, "README.md")][:SAMPLE]
    texts = (read_text(folder / name, fence) for name in names)
    typed = sum(bool(re.search(NOTE_TYPE, text[: frontmatter_end(text)])) for text in texts)
    return typed > 0 and typed * 2 >= len(names)


def auto_ref(search: Search, folder: Path) -> StoreRef:
    root = project_root(folder)
    path, layer = auto_store(folder, search.env)
    fence = next((checkout for checkout in (root, main_checkout(root)) if inside(path, checkout)), None)
    if inside(path, search.config):
        return StoreRef(path, "claude", "auto", folder, None)
    withheld = ""
    if layer and layer.level in ("project", "local") and not (fence and allowed(path, fence)):
        # A link can pass off any committed file as the local settings.
        own = (
            layer.level == "local"
            and real(layer.path) == layer.path
            and not search.scan_project(root).shares_local_settings
        )
        withheld = "" if own else f"{layer.path} came with the project, and points outside it; {NAME_IT}"
    return StoreRef(path, "claude", "auto", folder, fence, withheld=withheld)


def personal_refs(search: Search) -> list[StoreRef]:
    """The stores that follow the user into every project."""
    refs = [
        StoreRef(real(path), "claude", "subagent", None, None) for path in subfolders(search.config / "agent-memory")
    ]
    return refs + [StoreRef(path, "hermes", "auto", None, None) for path in hermes_stores(hermes_folder(search.env))]


def refs_in(search: Search, holder: Path, folder: Path) -> list[StoreRef]:
    """The stores that a folder has under the usual names."""
    refs = []
    if real(holder / ".claude") != search.config:
        for parent in (holder / ".claude" / name for name in SUBAGENT_FOLDERS):
            if os.path.isdir(parent):
                whole = fenced(parent, "claude", "subagent", folder)
                stores = [] if whole.withheld else subfolders(parent)
                refs += [whole] if whole.withheld else [fenced(path, "claude", "subagent", folder) for path in stores]
    for name, agent in STORE_FOLDERS.items():
        if os.path.isdir(path := os.path.join(holder, name)):
            ref = fenced(Path(path), agent, "committed", folder)
            if ref.withheld or agent != "cline" or mostly_markdown(ref.path):
                refs.append(ref)
    if is_openclaw_workspace(holder):
        refs.append(fenced(holder, "openclaw", "committed", holder))
    return refs


def held_refs(search: Search, folder: Path, top: Path) -> list[StoreRef]:
    """The stores under `top`, for a session that starts in `folder`."""
    root = project_root(folder)
    found, skip = search.scan_project(root), len(top.parts) - len(root.parts)

    def own(folders: list[tuple[str, ...]]) -> list[Path]:
        paths = (root.joinpath(*parts) for parts in folders if not is_foreign(parts[skip:]))
        return [path for path in paths if inside(path, top)]

    above = [path for path in (*reversed(folder.parents), folder) if inside(path, top)]
    refs = [ref for holder in above for ref in refs_in(search, holder, folder)]
    refs += (ref for holder in own(found.holders) if holder not in above for ref in refs_in(search, holder, holder))
    for path in dict.fromkeys((*own(found.indexes), top / "memory", top / ".memory")):
        known = any(inside(path, ref.path) for ref in refs)
        if not known and allowed(real(path), root) and plainly_store(path, root):
            refs.append(fenced(path, "claude", "committed", folder))
    return sorted(refs, key=lambda ref: (ref.agent != "claude", ref.kind != "subagent"))


def project_refs(search: Search, folder: Path, personal: bool = True) -> list[StoreRef]:
    """Every store of a session that starts in a real folder, the auto memory first."""
    root = project_root(folder)
    refs = [
        auto_ref(search, folder),
        *(personal_refs(search) if personal else ()),
        *held_refs(search, folder, root),
    ]
    gemini = (gemini_store(path, search.env) for path in dict.fromkeys((root, folder)))
    return refs + [StoreRef(path, "gemini", "auto", folder, None) for path in gemini if path]
