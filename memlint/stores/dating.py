"""Gives each sentence its age: from git, its file's `modified` field or time, and what memlint saw before."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import date
from functools import partial
from itertools import accumulate
from pathlib import Path

from memlint.language.languages import Languages
from memlint.model import Age, Document, Environment, Store
from memlint.repo.file_log import read_committed
from memlint.repo.git import GitError
from memlint.repo.line_history import FileHistory
from memlint.storage.ages import AgeRecord, ages_folder, read_orphans, read_record, write_record
from memlint.storage.state import locked
from memlint.stores.first_seen import apply_record, dated_spans, find_deleted, is_record_of, update_record
from memlint.stores.past import Past, find_checkouts, start_history


class Dating:
    def __init__(self, past: Past, languages: Languages, env: Environment) -> None:
        self.env, self.past = env, past
        self.history = start_history(
            {name: FileHistory.unpack(file.history) for name, file in past.files.items()}, languages, env
        )
        self.replayed: dict[str, str] = {}  # the text that each file has been brought to since its last commit
        self.committed: dict[Path, dict[str, list[str]]] = {}  # by checkout, read when first needed

    def notices_for(self, store: Store) -> tuple[str, ...]:
        return tuple(filter(None, (self.past.notices[root] for root in find_checkouts(store))))

    def read_earlier(self, name: str) -> list[str]:
        """The lines of a file where its history stands."""
        if name in self.replayed:
            return self.replayed[name].split("\n")
        file = self.past.files[name]
        if file.root not in self.committed:
            self.committed[file.root] = {}
            with suppress(GitError):  # a partial clone may lack them
                self.committed[file.root] = read_committed(file.root, file.tops, self.env)
        return self.committed[file.root].get(file.name, [])

    def date_by_evidence(self, docs: Sequence[Document]) -> list[Document]:
        """What is not committed counts as one more commit, made at each file's time."""
        changes = []
        for doc in docs:
            name = doc.source.path.as_posix()
            # In CI a tracked file's time is that of the checkout.
            is_checked_out = name in self.past.files and self.env.variables.get("CI")
            saved = None if is_checked_out else Age(date.fromtimestamp(doc.source.mtime), "mtime")
            diff = self.history.diff_working_copy(name, doc.source.text, partial(self.read_earlier, name))
            changes.append((diff, saved))
            self.replayed[name] = doc.source.text
        self.history.replay(changes)
        return [self.date_document(doc._replace(changed=saved)) for doc, (_, saved) in zip(docs, changes, strict=True)]

    def date_document(self, doc: Document) -> Document:
        name, text = doc.source.path.as_posix(), doc.source.text
        file, ages = self.history.files[name], {}
        lines = text.split("\n")
        line_ages = file.date_lines(lines)
        line_ends = list(accumulate(len(line) + 1 for line in lines))
        for start, end in dated_spans(doc):
            first, last = bisect_right(line_ends, start), bisect_right(line_ends, end)
            if age := file.date_sentence(text[start:end], line_ages[first : last + 1]):
                ages[start] = age
        return doc._replace(ages=ages, tracked=name in self.past.files, lost_words=file.lost_words)

    def remember(self, store: Store, docs: Sequence[Document]) -> AgeRecord:
        """Record files that are, or were, really on disk. A state folder that cannot be written only loses that."""
        with ExitStack() as stack:
            with suppress(OSError):
                stack.enter_context(locked(ages_folder(self.env)))
            kept = read_record(store.path, self.env)
            moved = (record for record in read_orphans(self.env) if is_record_of(record, docs))
            before = kept if kept.files else next(moved, kept)
            record = update_record(before, docs, find_deleted(before, store, docs))
            if record != kept and not kept.is_newer:
                with suppress(OSError):
                    write_record(store.path, record, self.env)
        return record

    def date_store(self, store: Store, docs: Sequence[Document], saved: Sequence[Document]) -> list[Document]:
        """`saved` are the same files as they are on disk. Where `docs` differ, they are dated but not recorded."""
        dated = self.date_by_evidence(saved)
        record = self.remember(store, dated)
        if [doc.source for doc in docs] != [doc.source for doc in saved]:
            dated = self.date_by_evidence(docs)
            record = update_record(record, dated)
        return [apply_record(doc, record) for doc in dated]
