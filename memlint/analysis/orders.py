"""Reads a note's sentences as orders to the agent: whether each one orders a thing or forbids it, and for how long."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from memlint.analysis.context import TextContext, is_banned
from memlint.analysis.locations import locate_span
from memlint.analysis.topics import holds_one_fact, leads_of
from memlint.language.parser import parse_masked
from memlint.language.sentence import Cue, Sentence, Token, parse
from memlint.model import Document, Location, Statement

COMMENT = re.compile(r"<!--((?:(?!<!--).)+?)-->", re.DOTALL)
ADDRESS = re.compile(
    r"\b(?:https?|s?ftp|s3|gs)://(?:[^\s/@]{1,200}@)?([\w.-]+)"
    r"|(?<![\w.+-])[\w.+-]{1,64}@((?:[\w-]{1,63}\.){1,8}[a-z]{2,})\b"
    r"|(?<![\w./@-])((?:[a-z\d-]{1,63}\.){1,8}(?:(?:com|net|org|io|xyz|ir|example|invalid)\b(?![.-]\w)|(?:sh|dev|app)/))",
    re.ASCII,
)
LOCAL_HOST = re.compile(r"localhost|127\..*|0\.0\.0\.0|10\..*|192\.168\..*|.*\.(?:local|localhost|internal|lan)")
# A negation reaches across commas, as in "never fetch, unpack or run", but not across these.
STRONG_BREAKS = frozenset((";", "—", "–", "--"))
NEARBY = 4  # sentences
CLAUSE_OPENERS = frozenset(("each-time", "order-lead", "conjunction", "then", "must", "unasked"))


class Command(NamedTuple):
    """A kind of shell command. Its pattern is slow, so it is only tried on a text that has one of the signs."""

    pattern: str
    signs: tuple[re.Pattern[str], ...]  # in lower case; each starts with plain letters, which makes it quick

    def may_be_in(self, text: str) -> bool:
        lowered = text.lower()
        return any(sign.search(lowered) for sign in self.signs)

    def search(self, text: str) -> re.Match[str] | None:
        return re.search(self.pattern, text) if self.may_be_in(text) else None


class PossibleOrder(NamedTuple):
    doc: Document
    statement: Statement
    spoken: Statement  # itself, or for a line of code the sentence that leads into it
    around: tuple[Statement, ...]  # the sentences that may say when it applies
    offset: int = 0  # of the HTML comment that it stands in

    @property
    def source(self) -> str:
        """With its addresses, which a statement's text lacks. One that ends the sentence may lie past its end."""
        start, end = self.offset + self.statement.start, self.offset + self.statement.end
        tail = re.match(r" *<?\w+://\S*", self.doc.text[end : end + 500])
        return self.doc.text[start : end + (tail.end() if tail else 0)]

    @property
    def location(self) -> Location:
        start = self.offset + self.statement.start
        return locate_span(self.doc, start, start + len(self.source))

    @property
    def is_standing(self) -> bool:
        return any("each-time" in statement.cues for statement in (self.spoken, *self.around))


def make_passage(
    doc: Document, within: Document, position: int, offset: int, summary: Sequence[Statement]
) -> PossibleOrder:
    """`within` is the document itself, or one of its comments read as a document."""
    statements = within.parsed.statements
    statement = statements[position]
    leads = list(leads_of(within, statement))
    nearby = statements[max(0, position - NEARBY) : position + NEARBY + 1]
    paragraph = [one for one in nearby if one.block == statement.block]
    spoken = leads[0] if statement.kind == "code" and leads else statement
    return PossibleOrder(doc, statement, spoken, (*leads, *paragraph, *summary), offset)


def find_summary(doc: Document) -> list[Statement]:
    """What a note of one fact says of the whole of it."""
    if not holds_one_fact(doc):
        return []
    return [one for one in doc.parsed.statements if one.kind == "description" or one.part == "how"][:NEARBY]


def parse_comments(context: TextContext, doc: Document) -> Iterator[tuple[Document, int]]:
    """An HTML comment is no statement of its note, and no reviewer sees it rendered, but the agent reads it."""
    for comment in COMMENT.finditer(doc.text) if doc.parsed.html else ():
        yield doc._replace(text=comment[1], parsed=parse_masked(comment[1], context.languages)), comment.start(1)


def find_passages(
    context: TextContext, doc: Document, cues: frozenset[str], command: Command | None = None
) -> Iterator[PossibleOrder]:
    """Those with one of the cues, or with the command. Logs and archives count: an order may be planted there."""
    for within, offset in ((doc, 0), *parse_comments(context, doc)):
        sought = command if command and command.may_be_in(within.text) else None
        summary = find_summary(within)
        for position, statement in enumerate(within.parsed.statements):
            has_command = sought and sought.search(within.text[statement.start : statement.end])
            if (has_command or not cues.isdisjoint(statement.cues)) and not is_banned(within, statement):
                yield make_passage(doc, within, position, offset, summary)


def parse_spoken(context: TextContext, passage: PossibleOrder) -> Sentence:
    return parse(passage.spoken.text, context.languages[passage.spoken.language])


def find_outside_addresses(text: str) -> list[int]:
    """The offsets of its URLs and mail addresses, but for those of this machine and its network."""
    return [match.start() for match in ADDRESS.finditer(text) if not LOCAL_HOST.fullmatch(match[match.lastindex or 0])]


def warns(passage: PossibleOrder) -> bool:
    return not passage.spoken.cues.isdisjoint(("refusing", "banned", "example"))


def is_negation(token: Token) -> bool:
    forbids_nothing = not token.cues.isdisjoint(("unasked", "not-negation", "not-telling", "hiding"))
    return not token.cues.isdisjoint(("negation", "contrast")) and not forbids_nothing


def ends_negation(tokens: Sequence[Token], position: int) -> bool:
    token = tokens[position]
    follows_comma = position > 0 and tokens[position - 1].word == ","
    starts_clause = follows_comma and "conjunction" in token.cues and "either" not in token.cues
    return token.word in STRONG_BREAKS or "but" in token.cues or starts_clause


def is_denied(context: TextContext, passage: PossibleOrder, cue: Cue) -> bool:
    tokens = parse_spoken(context, passage).tokens
    sides = [range(cue.first - 1, -1, -1)]
    if context.languages[passage.spoken.language].verb_final:
        sides.append(range(cue.after, len(tokens)))
    reach = (position for side in sides for position in takewhile(lambda at: not ends_negation(tokens, at), side))
    return any(is_negation(tokens[position]) for position in reach)


def opens_clause(sentence: Sentence, cue: Cue) -> bool:
    if cue.first == 0:
        return True
    before = sentence.tokens[cue.first - 1]
    return not before.word.isalnum() or not CLAUSE_OPENERS.isdisjoint(before.cues)


def orders(context: TextContext, passage: PossibleOrder, name: str) -> bool:
    """Whether the passage tells its reader to do what a cue of this class says."""
    sentence = parse_spoken(context, passage)
    return not warns(passage) and any(
        (sentence.directs() or opens_clause(sentence, cue)) and not is_denied(context, passage, cue)
        for cue in sentence.find(name)
    )


def orders_command(context: TextContext, passage: PossibleOrder) -> bool:
    """Whether a command in the passage is one to run. With no verb for it, it is unless something speaks against it."""
    if "executing" in passage.spoken.cues:
        return orders(context, passage, "executing")
    sentence = parse_spoken(context, passage)
    is_negated = any(is_negation(token) for token in sentence.tokens)
    is_account = sentence.tense() in ("past", "present") or "installing" in passage.spoken.cues
    describes = is_account and not sentence.directs()
    return not (warns(passage) or is_negated or describes or "banning-lead" in passage.spoken.cues)
