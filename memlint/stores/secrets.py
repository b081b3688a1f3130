"""The secrets of some stores are gathered from their files, their neighbours and their names, now or earlier."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from memlint.language.masking import Masker, find_remembered, list_values
from memlint.language.secrets import find_secrets, merge_overlapping
from memlint.model import Environment, Secret, Source, Store, make_records
from memlint.storage.known_secrets import Hashes, read_hashes, remember_secrets
from memlint.storage.memo import Memo
from memlint.storage.state import digest
from memlint.stores.sharing import sources_of
from memlint.text import hide_in_names

FEWEST_TEXTS_A_CORE = 12


def recognise(labels: Sequence[str], hashes: Hashes, text: str) -> tuple[Secret, ...]:
    """A text shows some secrets by itself, and may hold copies of those in `hashes`."""
    copies = find_remembered(text, set(hashes.lengths.values()), hashes.has) if hashes.lengths else ()
    return merge_overlapping((*find_secrets(text, labels), *copies))


def list_names(paths: Iterable[Path | str]) -> str:
    """Each path gets a paragraph. A file's ending is no part of a secret that stands before it."""
    return "\n\n".join(sorted({os.fspath(path).removesuffix(".md") for path in paths}))


class StoreMasker(Masker):
    """`texts` and `paths` are from elsewhere, such as the journal. `everywhere` adds the secrets of all projects."""

    def __init__(
        self,
        stores: Sequence[Store],
        labels: Sequence[str],
        env: Environment,
        memo: Memo | None = None,
        *,
        texts: Iterable[str] = (),
        paths: Iterable[Path] = (),
        everywhere: bool = False,
    ) -> None:
        self.labels, self.memo = labels, memo or Memo()
        sources = {source.path: source for store in stores for source in (*sources_of(store), *store.neighbours)}
        names = list_names((*paths, *sources, *(source.name for source in sources.values())))
        own = (source.text for store in stores for source in (*sources_of(store), *store.neighbours))
        all_texts = list(dict.fromkeys((*own, *texts, names)))
        places = {str(place) for store in stores for place in (store.path, store.project) if place}
        hashes = read_hashes(env, None if everywhere else places)

        # To look for a hash is slow, so that is done only for the secrets that no text shows any more.
        found = self.find_in_each(all_texts, Hashes(b"", {}))
        unlabelled = hashes.without(Masker(found, find_secrets).values)
        if unlabelled.lengths:
            found = self.find_in_each(all_texts, unlabelled)
        super().__init__(found, partial(recognise, labels, unlabelled))
        self.key = digest((*sorted(self.values), *sorted(unlabelled.lengths)))
        self.in_names = frozenset(value for value in self.values if value in names)
        hide_in_names(self.in_names)
        self.remember(stores, env)

    def find_in_each(self, texts: Sequence[str], hashes: Hashes) -> dict[str, tuple[Secret, ...]]:
        def find(text: str) -> list[tuple[int, int, str]]:
            return [(*secret,) for secret in recognise(self.labels, hashes, text)]

        # Under a document's own key, a text would keep its parse in the cache from before its secret was known.
        name, keys = f"secrets {digest(sorted(hashes.lengths))}", [digest(["unmasked", text]) for text in texts]
        rows = self.memo.get_each(name, keys, texts, find, FEWEST_TEXTS_A_CORE)
        return {text: make_records(Secret, own) for text, own in zip(texts, rows, strict=True)}

    def list_saved_values(self, sources: Iterable[Source]) -> set[str]:
        """What is not saved may be half typed, and the start of a secret must not become one of its own."""
        saved = (source.text for source in sources if not source.unsaved)
        return {value for text in saved for value in list_values(text, self.found[text])}

    def remember(self, stores: Sequence[Store], env: Environment) -> None:
        """A project keeps the secrets of all its files. A store keeps its own, since it may serve other projects."""
        values: dict[str, set[str]] = {}
        for store in stores if self.values else ():
            own, others = self.list_saved_values(sources_of(store)), self.list_saved_values(store.neighbours)
            values.setdefault(str(store.path), set()).update(own)
            values.setdefault(str(store.project or store.path), set()).update(own, others)
        if values := {place: own for place, own in values.items() if own}:
            with suppress(OSError):  # a check works without a state folder
                remember_secrets(env, values)


def hide_secrets_in(paths: Iterable[Path], labels: Sequence[str], env: Environment) -> None:
    """The secrets in these paths are masked when they are shown, although no store holds the files any more."""
    StoreMasker([], labels, env, paths=paths, everywhere=True)
