"""Turns the files of each store into documents: parsed once, masked and dated."""

import functools
import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from memlint.cores import in_background
from memlint.language.languages import Languages
from memlint.language.parser import parse_masked
from memlint.language.secrets import REPEATED, Masker, find_secrets, mask
from memlint.model import Document, Environment, ParsedStore, ParsedText, Source, Store
from memlint.storage.ages import read_audited_notes, record_path
from memlint.storage.cache import Cache
from memlint.storage.files import Entry, read_source
from memlint.storage.memo import Memo, Result, digest
from memlint.stores.dating import Dating
from memlint.stores.packing import Row, pack_parsed, pack_rows, unpack_parsed, unpack_secrets
from memlint.stores.past import Past, read_past
from memlint.stores.sharing import memory_of, sources_of

FEWEST_TEXTS_A_CORE = 12


def read_saved(store: Store) -> Iterator[Source]:
    """The store's files as they are on disk, which a fix's draft or an editor's buffer is not."""
    for source in sources_of(store):
        saved = source if source.problem else read_source(Entry(source.name, str(source.path)), source.role)
        if not saved.problem:
            yield source if saved.text == source.text else source._replace(text=saved.text, mtime=saved.mtime)


class Parser:
    """Masks a text before it parses it, so that the cache holds no secret that only another file reveals."""

    def __init__(self, stores: Sequence[Store], languages: Languages, cache: Cache, memo: Memo) -> None:
        self.languages, self.cache, self.memo = languages, cache, memo
        self.parsed: dict[str, tuple[str, ParsedText]] = {}  # by the text before it was masked
        self.key_of: Callable[[str], str] = functools.cache(lambda text: digest([text]))
        texts = [source.text for store in stores for source in (*sources_of(store), *store.left_out)]
        found = map(unpack_secrets, self.recall("secrets", texts, self.find_secrets))
        self.masker = Masker(dict(zip(texts, found, strict=True)), languages.secret_labels)

    def recall(self, name: str, texts: Sequence[str], work: Callable[[str], Result]) -> list[Result]:
        return self.memo.get_each(name, list(map(self.key_of, texts)), texts, work, FEWEST_TEXTS_A_CORE)

    def find_secrets(self, text: str) -> list[Row]:
        return pack_rows(find_secrets(text, self.languages.secret_labels))

    def parse(self, sources: Sequence[Source]) -> list[Document]:
        secrets = {source.text: self.masker.find(source.text) for source in sources if source.text not in self.parsed}
        masked = {text: mask(text, found) for text, found in secrets.items()}
        with_copies = {masked[text] for text, found in secrets.items() if any(one.kind == REPEATED for one in found)}

        def parse_anew(text: str) -> bytes:
            if text in with_copies:
                # An earlier run may have kept this text before anything showed that it holds a secret.
                self.cache.remove_holding(self.masker.values)
            return pack_parsed(parse_masked(text, self.languages))

        for text, packed in zip(masked, self.recall("parsed", list(masked.values()), parse_anew), strict=True):
            self.parsed[text] = masked[text], unpack_parsed(packed, secrets[text])
        return list(map(self.make_document, sources))

    def make_document(self, source: Source) -> Document:
        text, parsed = self.parsed[source.text]
        place = (str(source.path), source.name, source.role, str(source.is_skill))
        return Document(source, text, parsed, key=digest((self.key_of(source.text), self.key_of(text), *place)))


def remember_sources(store: Store, earlier: Sequence[Source], parser: Parser, env: Environment) -> None:
    if earlier:
        dating = Dating(Past(), parser.languages, env, Memo())
        dating.remember(store, dating.date_by_evidence(parser.parse(earlier)))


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


def build_store(store: Store, parser: Parser, dating: Dating) -> ParsedStore:
    docs = parser.parse(list(sources_of(store)))
    readable = [doc for doc in docs if not doc.source.problem]
    dated = iter(dating.date_store(store, readable, parser.parse(list(read_saved(store)))))
    docs = [doc if doc.source.problem else next(dated) for doc in docs]
    index = docs.pop(0) if store.index else None
    notes, instructions = docs[: len(store.notes)], docs[len(store.notes) :]
    notices = dating.notices_for(store)
    return ParsedStore(store, index, tuple(notes), tuple(instructions), notices=notices, mask=parser.masker.mask)


def build_documents(
    stores: Sequence[Store], languages: Languages, env: Environment, cache: Cache, cache_key: str
) -> list[ParsedStore]:
    with (
        in_background(partial(read_past, stores, languages, env, cache, cache_key)) as wait_for_past,
        cache.memo(("parsed", *(str(store.path) for store in stores)), cache_key) as memo,
    ):
        parser = Parser(stores, languages, cache, memo)
        parser.parse([source for store in stores for source in sources_of(store)])
        for store in stores:
            remember_audited(store, parser, env)
        dating = Dating(wait_for_past(), languages, env, memo)
        return [build_store(store, parser, dating) for store in stores]


def remember_earlier_text(store: Store, path: Path, text: str, languages: Languages, env: Environment) -> None:
    """Record a file as it was just before its last write. Its `modified` field is all that is left to date it by."""
    parser = Parser([], languages, Cache(env, enabled=False), Memo())
    remember_audited(store, parser, env)
    written = (source for source in sources_of(store) if source.path == path)
    remember_sources(store, [source._replace(text=text, mtime=source.mtime - 1) for source in written], parser, env)
