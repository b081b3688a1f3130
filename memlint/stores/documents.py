"""The files of each store become documents, and the store gets its ages and its project's repository."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from memlint.language.languages import Languages
from memlint.language.masking import REPEATED, mask
from memlint.model import Environment, Source, Store
from memlint.repo.git import checkout_root
from memlint.repo.reader import Repo
from memlint.storage.cache import Cache
from memlint.storage.files import Entry, read_source
from memlint.storage.memo import Memo
from memlint.storage.state import digest
from memlint.stores.ages import Ages, remember
from memlint.stores.first_committed import Versions
from memlint.stores.secrets import StoreMasker
from memlint.stores.sharing import sources_of
from memlint.tree.nodes import Document

FEWEST_FILES_A_CORE = 12


class ParsedStore(NamedTuple):
    source: Store
    index: Document | None  # type: ignore[assignment]
    notes: tuple[Document, ...]
    instructions: tuple[Document, ...]
    ages: Ages
    repo: Repo | None  # It is that of the project that the notes speak of.
    masker: StoreMasker  # Text from elsewhere, such as a commit, may repeat a note's secret.

    @property
    def memory(self) -> tuple[Document, ...]:
        return (self.index, *self.notes) if self.index else self.notes

    @property
    def documents(self) -> tuple[Document, ...]:
        return (*self.memory, *self.instructions)

    def mask(self, text: str) -> str:
        return self.masker.mask(text)


def read_saved(store: Store) -> Iterator[Source]:
    """A fix's draft and an editor's buffer differ from the files as they are on disk."""
    for source in sources_of(store):
        saved = source if source.problem else read_source(Entry(source.name, str(source.path)), source.role)
        if not saved.problem:
            yield source if saved.text == source.text else source._replace(text=saved.text, mtime=saved.mtime)


class Library:
    """The library has the documents and repositories of one run. Each is made once, however often a fix checks anew."""

    def __init__(self, languages: Languages, env: Environment, cache: Cache, deep: bool) -> None:
        self.languages, self.env, self.cache, self.deep = languages, env, cache, deep
        self.memos: dict[tuple[str, ...], Memo] = {}
        self.documents: dict[tuple[Source, str], Document] = {}
        self.checkouts: dict[Path, Versions] = {}

    def open_checkout(self, root: Path) -> Versions:
        if root not in self.checkouts:
            self.checkouts[root] = Versions(Repo(root, self.env, self.cache, self.deep), self.languages)
        return self.checkouts[root]

    def open_memo(self, stores: Sequence[Store]) -> Memo:
        name = ("files", *(str(store.path) for store in stores))
        if name not in self.memos:
            self.memos[name] = Memo(self.cache.read(name))
        return self.memos[name]

    def make_document(self, source: Source, masker: StoreMasker, memo: Memo) -> Document:
        """A text is masked before it is parsed, so that the cache holds no secret that only another file reveals."""
        secrets = masker.find(source.text)
        text = mask(source.text, secrets)
        if (source, text) not in self.documents:
            self.documents[source, text] = Document(source, text, self.languages, secrets, memo, masker.in_names)
        return self.documents[source, text]

    def remember_before_write(self, store: ParsedStore, path: Path, text: str) -> None:
        """The file had this text before its last write. Its `modified` field is all that is left to date it by."""
        for source in (source for source in sources_of(store.source) if source.path == path):
            earlier = self.make_document(source._replace(text=text, mtime=source.mtime - 1), store.masker, Memo())
            remember(store.source, [earlier], lambda _: False, self.env)

    def open_store(self, store: Store, masker: StoreMasker, memo: Memo) -> ParsedStore:
        make = partial(self.make_document, masker=masker, memo=memo)
        docs = list(map(make, sources_of(store)))
        project = store.project and checkout_root(store.project)
        checkouts = [self.open_checkout(root) for root in {store.repository, project} if root]
        readable = [doc for doc in docs if not doc.source.problem]
        ages = Ages(store, readable, lambda: list(map(make, read_saved(store))), checkouts, self.env)
        repo = self.checkouts[project].repo if project and project == store.project else None
        index = docs.pop(0) if store.index else None
        notes, instructions = tuple(docs[: len(store.notes)]), tuple(docs[len(store.notes) :])
        return ParsedStore(store, index, notes, instructions, ages, repo if repo and repo.head else None, masker)

    def open(self, stores: Sequence[Store]) -> list[ParsedStore]:
        """The text is taken from the stores and not from disk, so a fix can check its result before it writes it."""
        memo = self.open_memo(stores)
        masker = StoreMasker(stores, self.languages.secret_labels, self.env, memo)
        opened = [self.open_store(store, masker, memo) for store in stores]
        # An earlier run may have kept a secret before anything showed it to be one, or a text with a copy of it.
        copies = (
            doc.key for store in opened for doc in store.documents if any(one.kind == REPEATED for one in doc.secrets)
        )
        memo.get("scrubbed", digest((masker.key, *copies)), partial(self.cache.remove_holding, masker.values))
        return opened

    def read_all(self, stores: Sequence[ParsedStore]) -> None:
        """Parse every file on all cores, and record the sentences that are new, before an edit can restamp them."""
        docs = [doc for store in stores for doc in store.documents]
        for memo in {doc.memo for doc in docs}:
            own = [doc for doc in docs if doc.memo is memo]
            memo.prepare("parsed", [doc.key for doc in own], own, Document.parse, FEWEST_FILES_A_CORE)
        for store in stores:
            store.ages.update()

    def list_notices(self, store: ParsedStore) -> list[str]:
        return [notice for versions in store.ages.checkouts for notice in versions.repo.list_notices()]

    def save(self) -> None:
        for name, memo in self.memos.items():
            if (news := memo.take_news()) is not None:
                self.cache.write(name, news)
        for versions in self.checkouts.values():
            versions.repo.save()
