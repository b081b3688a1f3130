"""Turns the files of each store into documents: read once, masked and dated."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from memlint.language.languages import Languages
from memlint.language.parser import parse_text
from memlint.language.secrets import mask
from memlint.language.serialisation import packed, unpacked
from memlint.model import Age, Document, Environment, ParsedStore, ParsedText, Source, Store
from memlint.repo.line_history import History, line_ages, read_history
from memlint.storage.cache import Cache
from memlint.storage.memo import digest

SHALLOW = (
    "{} is a shallow clone, so notes may be older than it shows and some stale ones are missed; "
    "fetch the whole history (`git fetch --unshallow`, or `fetch-depth: 0` on GitHub)"
)


def document(source: Source, parsed: ParsedText, known: dict[str, Age] | None, env: Environment) -> Document:
    saved = Age(date.fromtimestamp(source.mtime), "mtime")
    text = mask(source.text, parsed.secrets)
    if known is None:
        return Document(source, text, parsed, saved)
    # In CI a file's time is that of the checkout.
    written = line_ages(source.text, known, None if env.variables.get("CI") else saved)
    return Document(source, text, parsed, max(written.values(), default=None), written, tracked=True)


def histories(stores: Sequence[Store], env: Environment) -> dict[Path, History]:
    roots = dict.fromkeys(store.repository for store in stores if store.repository)
    return {
        root: read_history(root, [store.path for store in stores if store.repository == root], env) for root in roots
    }


def build_documents(
    stores: Sequence[Store], languages: Languages, env: Environment, cache: Cache, cache_key: str
) -> list[ParsedStore]:
    with cache.memo(("parsed", *(str(store.path) for store in stores)), cache_key) as memo:

        def parse(text: str) -> ParsedText:
            return memo.get(lambda: digest([text]), lambda: parse_text(text, languages), packed, unpacked)

        return dated_stores(stores, parse, env)


def dated_stores(stores: Sequence[Store], read: Callable[[str], ParsedText], env: Environment) -> list[ParsedStore]:
    by_root = histories(stores, env)
    instructions = {source.path: source for store in stores for source in store.instructions}
    binding = {path: document(source, read(source.text), None, env) for path, source in instructions.items()}
    parsed_stores = []
    for store in stores:
        history = by_root[store.repository] if store.repository else History({}, False)
        prefix = len(str(store.repository)) + 1
        memory = [
            document(source, read(source.text), history.lines.get(source.path.as_posix()[prefix:]), env)
            for source in (store.index, *store.notes)
            if source
        ]
        bound = tuple(binding[source.path]._replace(source=source) for source in store.instructions)
        notices = (SHALLOW.format(store.repository),) if history.shallow else ()
        index = memory.pop(0) if store.index else None
        parsed_stores.append(ParsedStore(store, index, tuple(memory), bound, notices=notices))
    return parsed_stores
