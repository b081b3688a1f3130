"""A sentence is as old as memlint first saw it, or as git shows, whichever is earlier."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from memlint.model import Age, Environment, Span, Store
from memlint.storage.ages import AgeRecord, read_record, write_record
from memlint.storage.files import inside
from memlint.storage.state import ages_path, hash_text, locked
from memlint.stores.first_committed import Versions
from memlint.stores.first_seen import INSTRUCTION, backdate, list_dated_spans, name_in_record, update_record
from memlint.tree.nodes import Document, Sentence

Answer = TypeVar("Answer")


def remember(
    store: Store,
    docs: Sequence[Document],
    is_committed: Callable[[Document], bool],
    env: Environment,
    by_git: Mapping[Document, Mapping[str, Age]] = {},
) -> AgeRecord:
    """The files must be, or have been, really on disk. A state folder that cannot be written only loses the record.

    `by_git` has the files that a fix is about to rewrite, each with the ages of its sentences by their keys.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(locked(ages_path(store.path, env).parent))
        before = read_record(store.path, env)
        # A file that is only left out of this run, as a private one is from a published report, is not deleted.
        present = {*map(hash_text, store.entries), *map(name_in_record, docs)}
        deleted = [name for name in before.files if name not in present and not name.startswith(INSTRUCTION)]
        # Git dates a file that is as it was committed, so such a file need not enter the record.
        wanted = {*before.files, *map(name_in_record, by_git)}
        recorded = [doc for doc in docs if name_in_record(doc) in wanted or not is_committed(doc)]
        record = update_record(before, recorded, deleted)
        for doc, ages in by_git.items():
            record.files[name_in_record(doc)] = backdate(record.files[name_in_record(doc)], ages)
        if record != before and not before.is_newer:
            with suppress(OSError):
                write_record(store.path, record, env)
    return record


class Ages:
    """These are the ages in one store. Git is asked about a sentence only when somebody wants its age."""

    def __init__(
        self,
        store: Store,
        docs: Sequence[Document],
        read_saved: Callable[[], Sequence[Document]],
        checkouts: Iterable[Versions],
        env: Environment,
    ) -> None:
        """`read_saved` gives the same files as they are on disk. Where `docs` differ, they are not recorded."""
        self.store, self.docs, self.read_saved, self.env = store, docs, read_saved, env
        self.checkouts = sorted(checkouts, key=lambda versions: versions.repo.root, reverse=True)
        self.record: AgeRecord | None = None
        self.seen: dict[Path, dict[Span, Age]] = {}

    def ask_git(self, doc: Document, question: Callable[[Versions, str], Answer]) -> Answer | None:
        """The question gets the file's checkout and its path there."""
        for versions in self.checkouts:
            repo = versions.repo
            if repo.head and not repo.failure and inside(doc.path, repo.root):
                with repo.noting_failure():
                    return question(versions, "/".join(doc.path.parts[len(repo.root.parts) :]))
        return None

    def read_committed(self, doc: Document) -> str | None:
        return self.ask_git(doc, lambda versions, path: versions.read(f"{versions.repo.head}:{path}"))

    def is_tracked(self, doc: Document) -> bool:
        return bool(self.read_committed(doc))

    def is_committed(self, doc: Document) -> bool:
        committed = self.read_committed(doc) or ""
        return committed == doc.source.text or committed.split() == doc.source.text.split()

    def date_by_git(self, doc: Document, span: Span) -> Age | None:
        words = doc.source.text[span[0] : span[1]]
        return self.ask_git(doc, lambda versions, path: versions.date(words, path, doc.source.text))

    def date_all_by_git(self, doc: Document) -> dict[str, Age]:
        return {one.key: age for one in doc.sentences if (age := self.date_by_git(doc, (one.start, one.end)))}

    def update(self) -> AgeRecord:
        """The record is brought up to the files once."""
        if self.record is None:
            saved = self.read_saved()
            on_disk = set(saved)
            drafts = [doc for doc in self.docs if doc not in on_disk]
            # Git cannot tell that a sentence which a fix has reworded is the same one, so the record takes over.
            fixed = {doc.path for doc in drafts if not doc.source.unsaved}
            by_git = {doc: self.date_all_by_git(doc) for doc in saved if doc.path in fixed and self.is_tracked(doc)}
            self.record = update_record(remember(self.store, saved, self.is_committed, self.env, by_git), drafts)
        return self.record

    def find_first_seen(self, doc: Document, span: Span) -> Age | None:
        if doc.path not in self.seen:
            file = self.update().files.get(name_in_record(doc))
            ages = (sentence.age for sentence in file.list_sentences()) if file else ()
            self.seen[doc.path] = dict(zip(list_dated_spans(doc), ages, strict=False))
        return self.seen[doc.path].get(span)

    def of_span(self, doc: Document, span: Span) -> Age | None:
        committed, seen = self.date_by_git(doc, span), self.find_first_seen(doc, span)
        if seen and seen.evidence == "mtime" and self.env.variables.get("CI") and self.is_tracked(doc):
            seen = None  # In CI a tracked file's time is that of the checkout.
        return min(filter(None, (committed, seen)), key=lambda age: age.day, default=None)

    def of(self, sentence: Sentence) -> Age | None:
        """The sentence has been there since then, whatever has happened around it."""
        return self.of_span(sentence.doc, (sentence.start, sentence.end))

    def of_newest(self, sentences: Iterable[Sentence]) -> Age | None:
        return max(filter(None, map(self.of, sentences)), default=None)

    def count_lost_words(self, doc: Document) -> int:
        """A note is by so many words shorter than it once was, leaving aside those that moved to another file."""
        if self.is_tracked(doc):  # To the record, a tracked note would seem cut down on a branch with less of it.
            texts = [one.source.text for one in self.docs]
            return self.ask_git(doc, lambda versions, path: versions.count_lost_words(path, texts)) or 0
        file = self.update().files.get(name_in_record(doc))
        return file.lost_words if file else 0
