"""`loaded` shows what an agent gets at the start of a session."""

from typing import Unpack

from memlint.agents.loading import load_index
from memlint.api.options import Options, Paths
from memlint.api.project import open_project
from memlint.config.rulebook import load_rulebook
from memlint.language.languages import Languages
from memlint.language.masking import Masker
from memlint.model import UNLIMITED, Shown, Store
from memlint.storage.cache import Cache
from memlint.stores.secrets import StoreMasker

GAP = "\n[…]\n"


def show_store(store: Store, masker: Masker) -> Shown:
    """Each text is masked before it is cut, since half a secret no longer looks like one."""
    load = store.load
    if not load:
        return Shown(store)
    if not store.index:
        notes = (note._replace(text=masker.mask(note.text)) for note in store.notes if note.at_start)
        return Shown(store, "\n".join(f"## {masker.mask(note.name)}\n{note.loaded_text}" for note in notes).rstrip())
    whole = masker.mask(load_index(store.index.cr_text or store.index.text, UNLIMITED, load.loading).text)
    loaded = whole[: len(load.text)]
    if load.tail:
        loaded += GAP + whole[-len(load.tail) :]
    lines = masker.mask(store.index.text).split("\n") if load.lost_lines else []
    lost = ((number, lines[number - 1].rstrip()) for number in load.lost_lines)
    return Shown(store, loaded, tuple((number, line) for number, line in lost if line))


def loaded(paths: Paths = (), **options: Unpack[Options]) -> list[Shown]:
    project = open_project(options)
    rulebook = load_rulebook(project.settings, cache=Cache(project.env, project.settings.cache))
    labels, stores = Languages(rulebook.packs).secret_labels, project.stores(paths)
    masker = StoreMasker(stores, labels, project.env)
    return [show_store(store, masker) for store in stores]
