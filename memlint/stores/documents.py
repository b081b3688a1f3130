"""Turns the files of each store into documents: parsed once, masked and dated."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from memlint.cores import in_background
from memlint.language.languages import Languages
from memlint.model import Environment, ParsedStore, Source, Store
from memlint.storage.age_paths import record_path
from memlint.storage.ages import read_audited_notes
from memlint.storage.cache import Cache
from memlint.storage.files import Entry, read_source
from memlint.storage.memo import Memo
from memlint.stores.dating import Dating
from memlint.stores.parsing import Parser
from memlint.stores.past import Past, read_past
from memlint.stores.sharing import memory_of, sources_of


def read_saved(store: Store) -> Iterator[Source]:
    """The store's files as they are on disk, which a fix's draft or an editor's buffer is not."""
    for source in sources_of(store):
        saved = source if source.problem else read_source(Entry(source.name, str(source.path)), source.role)
        if not saved.problem:
            yield source if saved.text == source.text else source._replace(text=saved.text, mtime=saved.mtime)


def remember_sources(store: Store, earlier: Sequence[Source], parser: Parser, env: Environment) -> None:
    if earlier:
        dating = Dating(Past(), parser.languages, env, Memo())
        dating.remember(store, dating.date_by_evidence(parser.make_documents(earlier)))


def remember_audited(store: Store, parser: Parser, env: Environment) -> None:
    """Start a store's record of ages from the notes as an audit saw them, if one did."""
    if os.path.exists(record_path(store.path, env)):
        return
    audited = read_audited_notes(store.path, env)
    earlier = []
    for source in memory_of(store):
        if source.name in audited:
            text, mtime = audited[source.name]
            earlier.append(source._replace(text=text, mtime=mtime))
    remember_sources(store, earlier, parser, env)


def build_store(store: Store, saved: Sequence[Source], parser: Parser, dating: Dating) -> ParsedStore:
    docs = parser.make_documents(sources_of(store))
    readable = [doc for doc in docs if not doc.source.problem]
    dated = iter(dating.date_store(store, readable, parser.make_documents(saved)))
    docs = [doc if doc.source.problem else next(dated) for doc in docs]
    index = docs.pop(0) if store.index else None
    notes, instructions = docs[: len(store.notes)], docs[len(store.notes) :]
    notices = dating.notices_for(store)
    return ParsedStore(store, index, tuple(notes), tuple(instructions), notices=notices, mask=parser.mask)


def build_documents(stores: Sequence[Store], languages: Languages, env: Environment, cache: Cache) -> list[ParsedStore]:
    name = tuple(str(store.path) for store in stores)
    with (
        in_background(partial(read_past, stores, languages, env, cache)) as wait_for_past,
        cache.memo("documents", *name) as memo,
    ):
        parser = Parser(stores, languages, env, memo)
        saved = [list(read_saved(store)) for store in stores]
        parser.preload(list(chain(*map(sources_of, stores), *saved)), cache, name)
        for store in stores:
            remember_audited(store, parser, env)
        dating = Dating(wait_for_past(), languages, env, memo)
        return [build_store(store, on_disk, parser, dating) for store, on_disk in zip(stores, saved, strict=True)]


def remember_earlier_text(store: Store, path: Path, text: str, languages: Languages, env: Environment) -> None:
    """Record a file as it was just before its last write. Its `modified` field is all that is left to date it by."""
    parser = Parser([], languages, env, Memo())
    remember_audited(store, parser, env)
    written = (source for source in sources_of(store) if source.path == path)
    remember_sources(store, [source._replace(text=text, mtime=source.mtime - 1) for source in written], parser, env)
