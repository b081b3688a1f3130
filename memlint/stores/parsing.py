"""Masks and parses the texts of some stores, each once."""

import functools
import zlib
from collections.abc import Callable, Sequence

from memlint.language.languages import Languages
from memlint.language.masking import REPEATED, mask
from memlint.language.parser import parse_masked
from memlint.model import Document, Environment, ParsedText, Source, Store
from memlint.storage.cache import Cache
from memlint.storage.memo import Memo, digest
from memlint.stores.packing import pack_parsed, unpack_parsed
from memlint.stores.secrets import FEWEST_TEXTS_A_CORE, StoreMasker
from memlint.text import MASK

FILES_AN_ENTRY, MOST_ENTRIES = 200, 16


def split_into_entries(sources: Sequence[Source]) -> list[list[Source]]:
    """By their names, so that an edit to a large store rewrites only a small part of the cache."""
    files = len({source.name for source in sources})
    entries: list[list[Source]] = [[] for _ in range(min(MOST_ENTRIES, 1 + files // FILES_AN_ENTRY))]
    for source in sources:
        entries[zlib.crc32(source.name.encode(errors="replace")) % len(entries)].append(source)
    return entries


class Parser:
    """Masks a text before it parses it, so that the cache holds no secret that only another file reveals."""

    def __init__(self, stores: Sequence[Store], languages: Languages, env: Environment, memo: Memo) -> None:
        self.languages, self.memo = languages, memo
        self.parsed: dict[str, tuple[str, ParsedText]] = {}  # by the text before it was masked
        self.key_of: Callable[[str], str] = functools.cache(lambda text: digest([text]))
        self.masker = StoreMasker(stores, languages.secret_labels, env, memo)
        self.mask = self.masker.as_mask()

    def parse_anew(self, masked: str) -> bytes:
        return pack_parsed(parse_masked(masked, self.languages))

    def parse_new_texts(self, sources: Sequence[Source], memo: Memo) -> None:
        secrets = {source.text: self.masker.find(source.text) for source in sources if source.text not in self.parsed}
        masked = {text: mask(text, found) for text, found in secrets.items()}
        keys = list(map(self.key_of, masked.values()))
        results = memo.get_each("parsed", keys, masked.values(), self.parse_anew, FEWEST_TEXTS_A_CORE)
        for text, packed in zip(masked, results, strict=True):
            self.parsed[text] = masked[text], self.with_true_links(unpack_parsed(packed, secrets[text]), text)

    def with_true_links(self, parsed: ParsedText, text: str) -> ParsedText:
        """A link to a note with a secret in its name would seem dead with that masked, and a fix would drop it."""
        for secret in self.mask.in_names:
            links = (
                link._replace(target=link.target.replace(MASK * len(secret), secret))
                if secret in text[link.start : link.end]
                else link
                for link in parsed.links
            )
            parsed = parsed._replace(links=tuple(links))
        return parsed

    def preload(self, sources: Sequence[Source], cache: Cache, name: tuple[str, ...]) -> None:
        """Parse these through the cache, so that `make_documents` finds them ready."""
        for number, some in enumerate(split_into_entries(sources)):
            with cache.memo("parsed", str(number), *name) as memo:
                self.parse_new_texts(some, memo)
        # An earlier run may have kept a secret before anything showed it to be one, or a text with a copy of it.
        texts = (
            masked for masked, parsed in self.parsed.values() if any(one.kind == REPEATED for one in parsed.secrets)
        )
        key = digest((self.mask.key, *map(self.key_of, texts)))
        self.memo.get("scrubbed", key, functools.partial(cache.remove_holding, self.masker.values))

    def make_documents(self, sources: Sequence[Source]) -> list[Document]:
        self.parse_new_texts(sources, Memo())
        return list(map(self.make_document, sources))

    def make_document(self, source: Source) -> Document:
        text, parsed = self.parsed[source.text]
        place = f"{source.path}\0{source.name}\0{source.role} {source.is_skill}"
        return Document(source, text, parsed, key=digest([self.key_of(source.text) + self.key_of(text) + place]))
