"""Shows one store to the checks. What several checks need is worked out once, when it is first asked for."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date
from functools import cache, cached_property
from typing import Any, TypeVar

from memlint.analysis.links import Listing
from memlint.language.claims import Claim
from memlint.model import Violation
from memlint.stores.documents import ParsedStore
from memlint.tree.citations import Citation, list_citations
from memlint.tree.nodes import Document, Sentence
from memlint.tree.state import BOX, OPEN

Shared = TypeVar("Shared")
LONGEST_NOTE = 25_000  # characters


class CheckContext:
    def __init__(self, store: ParsedStore, families: Mapping[str, tuple[str, ...]], today: date) -> None:
        self.store, self.today = store, today
        self.families = families  # These are the tools that do the same job, by that job.
        self.repo, self.ages = store.repo, store.ages
        self.listing = Listing(store)
        self.claim = cache(self.read_claim)
        self.violations: dict[str, list[Violation]] = {}  # Each rule runs once, although a fix asks again.
        self.results: dict[Callable[..., Any], Any] = {}

    def shared(self, work: Callable[["CheckContext"], Shared]) -> Shared:
        """The work is done once for this store, however many checks ask for it."""
        if work not in self.results:
            self.results[work] = work(self)
        result: Shared = self.results[work]
        return result

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for doc in self.store.memory for sentence in doc.sentences]

    @cached_property
    def project_files(self) -> list[Document]:
        """The memory and the project's own instructions are about the project. Skills and the user's own serve any."""
        project = self.store.source.project
        own = (doc for doc in self.store.instructions if not doc.source.is_skill and project in doc.path.parents)
        return [*self.store.memory, *own]

    @cached_property
    def citations(self) -> list[tuple[Sentence, Citation]]:
        """These are what the files cite of the project, if it has a repository. A record has no live sentence."""
        current = (doc for doc in self.project_files if self.repo and doc.root.setting != "record")
        return [cited for doc in current for cited in doc.once(list_citations, doc)]

    @cached_property
    def tools(self) -> dict[str, list[str]]:
        """Each tool has the jobs that it does."""
        found: dict[str, list[str]] = {}
        for family, names in self.families.items():
            for name in names:
                found.setdefault(name.lower(), []).append(family)
        return found

    @cached_property
    def open_work(self) -> list[Sentence]:
        """These live sentences call some work unfinished. A quick look spares most sentences the close one."""
        cued = (one for one in self.sentences if one.has(*OPEN) or one.text.startswith(BOX))
        return [sentence for sentence in cued if sentence.state == "open" and self.is_live(sentence)]

    def read_claim(self, sentence: Sentence) -> Claim:
        return Claim(sentence.text, sentence.reading, sentence.language, self.tools, sentence.is_banned)

    def note_of(self, sentence: Sentence) -> Document:
        """An index line stands for the note that it lists. Any other sentence speaks for its own file."""
        return self.listing.pointers.get(sentence, sentence.doc)

    def is_pointer(self, sentence: Sentence) -> bool:
        return sentence in self.listing.pointers

    def is_live(self, sentence: Sentence) -> bool:
        """The index line of a record is a record too."""
        return sentence.is_live and self.note_of(sentence).root.setting != "record"

    def is_buried(self, sentence: Sentence) -> bool:
        """A very long note is a log or a copied document, in which a passage is seldom a claim of the agent's own."""
        return (
            sentence.doc.role == "note"
            and len(sentence.doc.text) > LONGEST_NOTE
            and sentence.start >= sentence.doc.body
        )

    def find_live(self, cue: str, *others: str) -> Iterator[Sentence]:
        """These sentences of the memory have a cue of one of the classes, and are claims about now or orders."""
        lacks_all = frozenset((cue, *others)).isdisjoint
        return (sentence for sentence in self.sentences if not lacks_all(sentence.cues) and self.is_live(sentence))

    def cause_of(self, sentence: Sentence) -> str:
        """A note with one fact has one cause, with its index line. The blocks of any other file have one each."""
        note = self.note_of(sentence)
        if note is not sentence.doc or note.holds_one_fact:
            return str(note.path)
        return f"{note.path}:{sentence.block.start}"
