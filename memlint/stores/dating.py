"""Gives each sentence its age: from git, its file's `modified` field or time, and what memlint saw before."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from datetime import date
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from memlint.language.field_days import read_day
from memlint.language.languages import Languages
from memlint.model import Age, Document, Environment, Store
from memlint.repo.file_log import read_log
from memlint.repo.git import checkout_root
from memlint.repo.line_history import FileHistory, History
from memlint.storage.ages import AgeRecord, ages_folder, read_orphans, read_record, write_record
from memlint.storage.state import locked
from memlint.stores.first_seen import apply_record, dated_spans, find_deleted, is_record_of, update_record


def find_checkouts(store: Store) -> list[Path]:
    """The one that holds the store, and the one that its notes speak of."""
    project = store.project and checkout_root(store.project)
    return [root for root in (store.repository, project) if root]


class Past(NamedTuple):
    """What git shows of the files of some stores."""

    files: dict[str, FileHistory]
    notices: dict[Path, str]  # by checkout


def start_history(files: dict[str, FileHistory], languages: Languages, env: Environment) -> History:
    return History(files, lambda value: read_day(value, languages, env.today))


def read_past(stores: Sequence[Store], languages: Languages, env: Environment) -> Past:
    wanted: dict[Path, set[Path]] = {root: set() for store in stores for root in find_checkouts(store)}
    for store in stores:
        for path in (store.path, *(source.path for source in store.instructions)):
            if (root := checkout_root(path)) in wanted:
                wanted[root].add(path)
    history, notices = start_history({}, languages, env), {}
    for root, paths in wanted.items():
        log = read_log(root, paths, env)
        history.add_log(root, log)
        notices[root] = log.notice
    return Past(history.files, notices)


class Dating:
    def __init__(self, past: Past, languages: Languages, env: Environment) -> None:
        self.env, self.notices = env, past.notices
        self.history = start_history(past.files, languages, env)
        self.committed = set(past.files)

    def notices_for(self, store: Store) -> tuple[str, ...]:
        return tuple(self.notices[root] for root in find_checkouts(store) if self.notices[root])

    def date_by_evidence(self, docs: Sequence[Document]) -> list[Document]:
        """What is not committed counts as one more commit, made at each file's time."""
        changes = []
        for doc in docs:
            name = doc.source.path.as_posix()
            # In CI a tracked file's time is that of the checkout.
            is_checked_out = name in self.committed and self.env.variables.get("CI")
            saved = None if is_checked_out else Age(date.fromtimestamp(doc.source.mtime), "mtime")
            changes.append((self.history.diff_working_copy(name, doc.source.text), saved))
        self.history.replay(changes)
        return [self.date_document(doc._replace(changed=saved)) for doc, (_, saved) in zip(docs, changes, strict=True)]

    def date_document(self, doc: Document) -> Document:
        name, text = doc.source.path.as_posix(), doc.source.text
        file, ages = self.history.files[name], {}
        lines = text.split("\n")
        line_ends = list(accumulate(len(line) + 1 for line in lines))
        for start, end in dated_spans(doc):
            first, last = bisect_right(line_ends, start), bisect_right(line_ends, end)
            if age := file.date_sentence(text[start:end], lines[first : last + 1]):
                ages[start] = age
        return doc._replace(ages=ages, tracked=name in self.committed, lost_words=file.lost_words)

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
