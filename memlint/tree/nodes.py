"""A file is a tree: a document has blocks, and a block has sentences. Each fact is worked out on demand."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from memlint.language.languages import Languages
from memlint.language.lexicon import Language
from memlint.language.reading import Reading
from memlint.model import Field, Link, Secret, Source, Span, make_records, with_line_feeds
from memlint.storage.memo import Memo
from memlint.storage.state import digest
from memlint.text import MASK
from memlint.tree import stance, state
from memlint.tree.frontmatter import read_frontmatter
from memlint.tree.keys import make_key
from memlint.tree.parser import ParsedText, parse_text

Part = TypeVar("Part")
Given = TypeVarTuple("Given")
SUMMARIES = ("name", "description")
LASTING_TYPES = ("feedback", "user", "reference")
SENTENCES_OF_A_FACT = 3
LONGEST_BANNING_LEAD = 3  # terms
OPENING = 8  # So many sentences say what a note is about.


class Block:
    """A block is a field, heading, paragraph, list item, table row or piece of code, or else the whole file.

    Its parent is what it stands under for a reader: the head of its table, the item around it, the paragraph that
    leads into its list, a line in bold, or its heading.
    """

    def __init__(self, doc: "Document", kind: str, start: int, end: int, level: int, parent: "Block | None") -> None:
        self.doc, self.parent = doc, parent
        self.kind = kind  # It is file, name, description, heading, text, item, row, quote, code, html or rule.
        self.start, self.end = start, end  # The span has the bullet or the hashes, and that of an item its children.
        self.level = level  # It is a heading's level, or else the number of lists around the block's words.
        self.children: list[Block] = []
        self.sentences: list[Sentence] = []

    def list_above(self) -> Iterator["Block"]:
        """The blocks that this one stands under come nearest first, without the file."""
        block = self.parent
        while block and block.parent:
            yield block
            block = block.parent

    @cached_property
    def all_sentences(self) -> list["Sentence"]:
        """The block's own sentences come first, and then all that stand under it."""
        return [sentence for block in self.walk() for sentence in block.sentences]

    def walk(self) -> Iterator["Block"]:
        pending = [self]
        while pending:
            block = pending.pop()
            yield block
            pending += reversed(block.children)

    @cached_property
    def last_words(self) -> list["Sentence"]:
        return state.list_last_words(self)

    @property
    def cues(self) -> frozenset[str]:
        return frozenset[str]().union(*(sentence.cues for sentence in self.sentences))

    @property
    def is_title(self) -> bool:
        """A title names what stands under it, or sums up the note."""
        if self.kind in ("heading", *SUMMARIES):
            return True
        if len(self.sentences) != 1 or not self.children or self.kind == "row":
            return False
        is_caption = self.kind == "text" and self.doc.text[self.start : self.end].rstrip().endswith(("**", "__"))
        return is_caption or self.sentences[0].text.rstrip("*_ ").endswith(":")

    @property
    def heading(self) -> "Block | None":
        return next((block for block in self.list_above() if block.kind == "heading"), None)

    @cached_property
    def setting(self) -> "stance.Setting":
        return stance.find_setting(self)


class Sentence:
    """A sentence may also be a heading, a table row or a piece of code."""

    def __init__(
        self,
        block: Block,
        language: Language,
        start: int,
        end: int,
        text: str,
        part: str,
        terms: tuple[str, ...],
        cues: frozenset[str],
    ) -> None:
        self.block, self.doc, self.kind, self.language = block, block.doc, block.kind, language
        self.start, self.end = start, end
        self.text = text  # It is as long as the span, with secrets masked, markup blanked and code between backticks.
        self.part = part  # It is "why" or "how" under such a label, and else "".
        self.terms = terms  # These are the stems of its content words, in order.
        self.cues = language.cue_sets[cues]  # These are the classes of its cues outside code and quotations.

    @property
    def source(self) -> str:
        return self.doc.text[self.start : self.end]

    @cached_property
    def key(self) -> str:
        """The key says which sentence this is, wherever it moves and however it is formatted."""
        return make_key(self.source)

    @property
    def reading(self) -> Reading:
        return self.doc.languages.read_words(self.text, self.language)

    @cached_property
    def stance(self) -> "stance.Stance":
        return stance.find_stance(self)

    @property
    def is_live(self) -> bool:
        """A live sentence says how things are today, or what to do."""
        return self.stance in ("claim", "order")

    @property
    def is_prominent(self) -> bool:
        """A reader takes it away, since it is a line of the index, a title, or the opening of a note."""
        return self.doc.role == "index" or self.block.is_title or self in self.doc.sentences[:OPENING]

    @property
    def is_banned(self) -> bool:
        """An item under a short lead-in such as "Never:" denies what it says."""
        leads = self.titles[:1] if self.kind == "item" else ()
        return any(lead.has("banning-lead") and len(lead.terms) <= LONGEST_BANNING_LEAD for lead in leads)

    @cached_property
    def open_words(self) -> Span | None:
        """These words of its text call some work unfinished."""
        return state.find_open_words(self)

    @cached_property
    def state(self) -> "state.State":
        return state.find_state(self)

    @property
    def titles(self) -> list["Sentence"]:
        """The last sentence of each block that it stands under introduces it. The nearest comes first."""
        return [block.sentences[-1] for block in self.block.list_above() if block.sentences]

    @property
    def topic(self) -> Block:
        """The topic is the whole of a note that holds one fact, and the section of any other file."""
        if self.doc.holds_one_fact:
            return self.doc.root
        return self.block if self.kind == "heading" else self.block.heading or self.doc.root

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def is_code(self, offset: int) -> bool:
        """The offset is in the sentence's text, and not in the file."""
        return self.kind == "code" or self.text.count("`", 0, offset) % 2 == 1


class Tree(NamedTuple):
    blocks: list[Block]  # The first is the whole file.
    sentences: list[Sentence]
    links: tuple[Link, ...]
    code: list[Span]  # These are the spans of inline code and of blocks of code.
    html: list[Span]
    language: str


class Document:
    """A document is a file with its secrets masked, character for character. Its `text` is the only one to show."""

    def __init__(
        self,
        source: Source,
        text: str,
        languages: Languages,
        secrets: tuple[Secret, ...],
        memo: Memo,
        secrets_in_names: Collection[str] = (),
    ) -> None:
        self.source, self.text, self.languages, self.secrets = source, text, languages, secrets
        self.secrets_in_names = secrets_in_names
        self.path, self.role = source.path, source.role
        self.fields, self.body = read_frontmatter(text)  # The body starts at that offset.
        self.memo, self.key = memo, digest([text])
        memo.in_use.add(self.key)
        self.results: dict[tuple[object, ...], Any] = {}

    def once(self, work: Callable[[*Given], Part], *given: *Given) -> Part:
        """The work on this file is done once in a run, however many stores, checks and drafts of a fix ask for it."""
        if (key := (work, *given)) not in self.results:
            self.results[key] = work(*given)
        result: Part = self.results[key]
        return result

    def get_part(self, name: str, work: Callable[[], Part]) -> Part:
        """A part follows from the text alone, so an earlier run may supply it."""
        return self.memo.get(name, self.key, work)

    def parse(self) -> tuple[Any, ...]:
        return tuple(parse_text(self.text, self.fields, self.body, self.languages))

    @cached_property
    def tree(self) -> Tree:
        parsed = ParsedText(*self.get_part("parsed", self.parse))
        blocks: list[Block] = []
        for kind, start, end, level, position in parsed.blocks:
            parent = blocks[position] if blocks else None
            blocks.append(Block(self, kind, start, end, level, parent))
            if parent:
                parent.children.append(blocks[-1])
        sentences = [Sentence(blocks[at], self.languages[code], *rest) for at, code, *rest in parsed.sentences]
        for sentence in sentences:
            sentence.block.sentences.append(sentence)
        links = tuple(map(self.with_true_target, make_records(Link, parsed.links)))
        return Tree(blocks, sentences, links, parsed.code, parsed.html, parsed.language)

    def with_true_target(self, link: Link) -> Link:
        """A link to a note with a secret in its name would seem dead with that masked, and a fix would drop it."""
        for secret in self.secrets_in_names:
            if secret in self.source.text[link.start : link.end]:
                link = link._replace(target=link.target.replace(MASK * len(secret), secret))
        return link

    @property
    def is_parsed(self) -> bool:
        return "tree" in vars(self)

    @property
    def root(self) -> Block:
        return self.tree.blocks[0]

    @property
    def sentences(self) -> list[Sentence]:
        return self.tree.sentences

    def field(self, key: str) -> Field | None:
        return next((field for field in self.fields if field.key == key), None)

    def has(self, *cues: str) -> bool:
        return any(sentence.has(*cues) for sentence in self.sentences)

    def is_code(self, offset: int) -> bool:
        following = bisect_right(self.tree.code, offset, key=itemgetter(0))
        return following > 0 and offset < self.tree.code[following - 1][1]

    def block_at(self, offset: int) -> Block:
        """The last block that starts at or before the offset is the innermost one."""
        return self.tree.blocks[bisect_right(self.tree.blocks, offset, key=attrgetter("start")) - 1]

    def sentences_in(self, start: int, end: int) -> list[Sentence]:
        """A sentence counts if the span touches it."""
        first = bisect_right(self.sentences, start, key=attrgetter("end"))
        return self.sentences[first : bisect_right(self.sentences, end - 1, key=attrgetter("start"))]

    @cached_property
    def type(self) -> str:
        """Without a `type` field, the first word of the file's name gives the type."""
        field = self.field("type")
        return field.value.lower() if field else self.source.name.rpartition("/")[2].replace("-", "_").partition("_")[0]

    @property
    def is_lasting(self) -> bool:
        """A lasting note holds a rule, a trait or a pointer, and not the state of some work."""
        return self.type in LASTING_TYPES

    @cached_property
    def holds_one_fact(self) -> bool:
        # Text that was moved out of an index is still many sections, whatever its frontmatter says.
        if self.role != "note" or self.field("moved_from"):
            return False
        if self.field("description") or self.field("name"):
            return True
        claims = [sentence for sentence in self.sentences if sentence.kind != "heading" and not sentence.part]
        if len({sentence.block for sentence in claims}) > 1:
            return False
        # One paragraph may still be many facts, each on a line of its own.
        return len(claims) <= SENTENCES_OF_A_FACT or self.text.count("\n", claims[0].start, claims[-1].start) <= 1


def read_snippet(text: str, languages: Languages) -> Document:
    """A snippet is text that is no file, such as a comment or a commit's subject. Its secrets are not masked."""
    return Document(Source(Path(), "", "note", text, 0), with_line_feeds(text), languages, (), Memo())
