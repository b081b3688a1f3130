"""Gives each sentence its age: from git, its file's `modified` field or time, and what memlint saw before."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Any

from memlint.language.languages import Languages
from memlint.model import Document, Environment, Store, make_records
from memlint.storage.age_paths import ages_folder
from memlint.storage.ages import AgeRecord, pack_ages, read_orphans, read_record, unpack_ages, write_record
from memlint.storage.memo import Memo, digest
from memlint.storage.state import locked
from memlint.stores.first_seen import apply_record, find_deleted, is_record_of, update_record
from memlint.stores.past import Past, find_checkouts
from memlint.stores.replay import Evidence, Replay, name_of, saved_age


def with_ages_in_key(doc: Document) -> Document:
    runs = [(age, starts[0]) for age, starts in pack_ages(doc.ages)]
    return doc._replace(key=digest((doc.key, f"{runs} {len(doc.ages)} {doc.changed} {doc.tracked} {doc.lost_words}")))


class Dating:
    def __init__(self, past: Past, languages: Languages, env: Environment, memo: Memo) -> None:
        self.past, self.languages, self.env, self.memo = past, languages, env, memo

    def notices_for(self, store: Store) -> tuple[str, ...]:
        return tuple(filter(None, (self.past.notices[root] for root in find_checkouts(store))))

    def key_of(self, doc: Document) -> str:
        file = self.past.files.get(name_of(doc))
        return digest((doc.key, file.history if file else "", str(saved_age(doc, self.past, self.env))))

    def read_own_evidence(self, doc: Document) -> tuple[Any, ...]:
        replay = Replay(self.past, [name_of(doc)], self.languages, self.env)
        replay.commit([doc])
        return tuple(replay.read_evidence(doc))

    def date_by_evidence(self, saved: Sequence[Document], drafts: Sequence[Document] = ()) -> list[Document]:
        """The saved files, then the drafts of some. Each is dated alone, unless text may have moved between them."""
        keys = list(map(self.key_of, saved))
        own = self.memo.get_each(f"evidence {self.env.today}", keys, saved, self.read_own_evidence)
        evidence = list(make_records(Evidence, own))
        if drafts or any(one.loses_lines for one in evidence):
            changed = [number for number, one in enumerate(evidence) if one.gains_lines or one.loses_lines]
            replay = Replay(self.past, self.past.files, self.languages, self.env)
            replay.commit([saved[number] for number in changed])
            for number in changed:
                evidence[number] = replay.read_evidence(saved[number])
            replay.commit(drafts)
            evidence += map(replay.read_evidence, drafts)
        return list(map(self.apply_evidence, (*saved, *drafts), evidence))

    def apply_evidence(self, doc: Document, evidence: Evidence) -> Document:
        return doc._replace(
            changed=saved_age(doc, self.past, self.env),
            ages=unpack_ages(evidence.ages),
            tracked=name_of(doc) in self.past.files,
            lost_words=evidence.lost_words,
        )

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
        on_disk = {doc.source for doc in saved}
        dated = self.date_by_evidence(saved, [doc for doc in docs if doc.source not in on_disk])
        by_source = {doc.source: doc for doc in dated}
        current = [by_source[doc.source] for doc in docs]
        record = self.remember(store, dated[: len(saved)])
        if len(dated) > len(saved):
            record = update_record(record, current)
        return [with_ages_in_key(apply_record(doc, record)) for doc in current]
