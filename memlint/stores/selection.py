"""Not every store that was found can be checked, and the user is told why."""

from collections.abc import Sequence
from pathlib import Path

from memlint.model import MemlintError, Store
from memlint.storage.files import inside, is_markdown
from memlint.stores.sharing import PRIVATE, files_of


def with_memory(stores: Sequence[Store]) -> list[Store]:
    return [store for store in stores if not store.withheld and (store.index or store.notes)]


def why_withheld(stores: Sequence[Store]) -> tuple[str, ...]:
    reasons = []
    for store in stores:
        # Standard error often ends up in the same log as the report, so a private store goes unnamed there too.
        name = "a store" if store.withheld == PRIVATE else store.path
        if store.withheld:
            reasons.append(f"{name} was not checked: {store.withheld}")
    return tuple(dict.fromkeys(reasons))


def nothing_to_check(stores: Sequence[Store]) -> MemlintError:
    looked = "".join(f"\n  {store.path}" + (f" ({store.withheld})" if store.withheld else "") for store in stores)
    return MemlintError(
        f"found no memory, so nothing was checked. It looked in:{looked}\n"
        "  and for memory in the project, such as .claude/memory and .claude/agent-memory.\n"
        "Name a store as a PATH, or pass --allow-empty."
    )


def refuse_to_overwrite(target: Path, flag: str, stores: Sequence[Store], also_read: Sequence[Path] = ()) -> None:
    if target in files_of(stores) or target in also_read:
        raise MemlintError(f"{flag} {target} would overwrite a file that memlint reads")
    if is_markdown(target.name) and any(store.indexed and inside(target, store.path) for store in stores):
        raise MemlintError(f"{flag} {target} lies in a store, where the agent would take it for a note")
