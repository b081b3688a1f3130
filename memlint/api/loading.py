"""What an agent gets at the start of a session."""

from typing import Unpack

from memlint.agents.loading import load_index
from memlint.api.options import Options, Paths, as_paths, environment, settings_for
from memlint.config.rulebook import cached_rulebook
from memlint.language.languages import Languages
from memlint.language.secrets import masked
from memlint.model import UNLIMITED, Shown, Store
from memlint.storage.cache import Cache
from memlint.stores.discover import find_stores

GAP = "\n[…]\n"


def show_store(store: Store, labels: list[str]) -> Shown:
    """Each text is masked before it is cut, since half a secret no longer looks like one."""
    load = store.load
    if not load:
        return Shown(store)
    if not store.index:
        notes = (note._replace(text=masked(note.text, labels)) for note in store.notes if note.at_start)
        return Shown(store, "\n".join(f"## {note.name}\n{note.loaded_text}" for note in notes).rstrip())
    whole = masked(load_index(store.index.cr_text or store.index.text, UNLIMITED, load.loading).text, labels)
    loaded = whole[: len(load.text)]
    if load.tail:
        loaded += GAP + whole[-len(load.tail) :]
    lines = masked(store.index.text, labels).split("\n") if load.lost_lines else []
    lost = ((number, lines[number - 1].rstrip()) for number in load.lost_lines)
    return Shown(store, loaded, tuple((number, line) for number, line in lost if line))


def loaded(paths: Paths = (), **options: Unpack[Options]) -> list[Shown]:
    env = environment(options)
    settings = settings_for(env, options)
    labels = Languages(cached_rulebook(settings, Cache(env, settings.cache)).packs).secret_labels
    return [show_store(store, labels) for store in find_stores(as_paths(paths), env, settings.limits)]
