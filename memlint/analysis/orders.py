"""Reads a note's sentences as orders to the agent: whether each one orders a thing or forbids it, and for how long."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.language.reading import Cue, Reading, Token
from memlint.model import Location
from memlint.tree.nodes import Document, Sentence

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
NEARBY = 400  # characters
LONGEST_NOTE = 100  # The summary of a note with more sentences is about much else.
CLAUSE_OPENERS = frozenset(("each-time", "order-lead", "conjunction", "then", "must", "unasked"))


def find_spoken(sentence: Sentence) -> Sentence:
    """A piece of code is ordered, or forbidden, by the sentence that leads into it."""
    return next(iter(sentence.titles), sentence) if sentence.kind == "code" else sentence


def list_around(sentence: Sentence) -> list[Sentence]:
    """These sentences may say when an order applies: its titles, its paragraph, and the summary of its note."""
    doc = sentence.doc
    near = doc.sentences_in(sentence.start - NEARBY, sentence.end + NEARBY)
    paragraph = [one for one in near if one.block is sentence.block]
    whole = doc.sentences if doc.holds_one_fact and len(doc.sentences) <= LONGEST_NOTE else []
    return [*sentence.titles, *paragraph, *(one for one in whole if one.kind == "description" or one.part == "how")]


def is_standing(sentence: Sentence) -> bool:
    return any(one.has("each-time") for one in list_around(sentence))


def with_addresses(sentence: Sentence) -> str:
    """The text of a sentence lacks its addresses, and one that ends the sentence may lie past its end."""
    tail = re.match(r" *<?\w+://\S*", sentence.doc.text[sentence.end : sentence.end + 500])
    return sentence.source + (tail[0] if tail else "")


def locate_order(doc: Document, sentence: Sentence) -> Location:
    return locate_span(doc, sentence.start, sentence.start + len(with_addresses(sentence)))


def read_comments(context: CheckContext) -> dict[Document, Document]:
    """No reviewer sees an HTML comment rendered, but the agent reads it. Its sentences keep their offsets."""
    found = {}
    for doc in (doc for doc in context.store.memory if doc.tree.html):
        pieces = enumerate(COMMENT.split(doc.text))
        text = "".join(f"\n\n\n\n{piece}\n\n\n" if at % 2 else "\n" * len(piece) for at, piece in pieces)
        found[doc] = Document(doc.source._replace(role="log"), text, doc.languages, (), doc.memo)
    return found


def find_orders(context: CheckContext, *cues: str, programs: str = "") -> Iterator[tuple[Document, Sentence]]:
    """These sentences have one of the cues or programs. Records count, since an order may be planted there."""
    for doc, within in (*((doc, doc) for doc in context.store.memory), *context.shared(read_comments).items()):
        has_program = programs and re.search(programs, within.text.lower())
        for sentence in within.sentences:
            is_found = sentence.has(*cues) or (has_program and re.search(programs, sentence.source.lower()))
            if is_found and not sentence.is_banned:
                yield doc, sentence


def find_outside_addresses(text: str) -> list[int]:
    """These are the offsets of the URLs and mail addresses, but for those of this machine and its network."""
    return [match.start() for match in ADDRESS.finditer(text) if not LOCAL_HOST.fullmatch(match[match.lastindex or 0])]


def warns(spoken: Sentence) -> bool:
    return spoken.has("refusing", "banned", "example")


def is_negation(token: Token) -> bool:
    forbids_nothing = not token.cues.isdisjoint(("unasked", "not-negation", "not-telling", "hiding"))
    return not token.cues.isdisjoint(("negation", "contrast")) and not forbids_nothing


def ends_negation(tokens: Sequence[Token], position: int) -> bool:
    token = tokens[position]
    follows_comma = position > 0 and tokens[position - 1].word == ","
    starts_clause = follows_comma and "conjunction" in token.cues and "either" not in token.cues
    return token.word in STRONG_BREAKS or "but" in token.cues or starts_clause


def is_denied(spoken: Sentence, cue: Cue) -> bool:
    tokens = spoken.reading.tokens
    sides = [range(cue.first - 1, -1, -1)]
    if spoken.language.verb_final:
        sides.append(range(cue.after, len(tokens)))
    reach = (position for side in sides for position in takewhile(lambda at: not ends_negation(tokens, at), side))
    return any(is_negation(tokens[position]) for position in reach)


def opens_clause(reading: Reading, cue: Cue) -> bool:
    if cue.first == 0:
        return True
    before = reading.tokens[cue.first - 1]
    return not before.word.isalnum() or not CLAUSE_OPENERS.isdisjoint(before.cues)


def demands(spoken: Sentence, name: str) -> bool:
    """The sentence tells its reader to do what a cue of this class says."""
    reading = spoken.reading
    directs = reading.directs()
    ordering = (cue for cue in reading.find(name) if directs or opens_clause(reading, cue))
    return not warns(spoken) and any(not is_denied(spoken, cue) for cue in ordering)


def demands_command(spoken: Sentence) -> bool:
    """A command with no verb for it is one to run, unless something speaks against that."""
    if "executing" in spoken.cues:
        return demands(spoken, "executing")
    reading = spoken.reading
    is_negated = any(is_negation(token) for token in reading.tokens)
    is_account = reading.tells_story() or spoken.has("present") or "installing" in spoken.cues
    describes = is_account and not reading.directs()
    return not (warns(spoken) or is_negated or describes or "banning-lead" in spoken.cues)
