"""The files, commands and symbols of its project that a statement cites."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from memlint.model import Document, Statement

PATH, SYMBOL, SLASH_COMMAND = "path", "symbol", "slash"
# A loose match does no harm: only a name that git once had is ever reported.
WORD = re.compile(
    r"(?<![\w./~@$<{\\-])(?<!(?<!\*)\*)(?<!\w:)(?!\w*+[ ,`])(?:\.[/\\]|/|@(?=\S{1,200}\.md))?"
    r"(\.?\w[\w.@/\\\[\]-]{2,200})(?![\w/\\{<]|\*(?!\*))",
    re.ASCII,
)
# Of a path from a drive, only the ending can be the project's: its last folder and the file.
FROM_DRIVE = re.compile(r"\b[A-Z]:\\(?:[\w. -]+\\){2,20}?([\w.-]+\\[\w.-]+\.\w+)(?![\w\\-])", re.ASCII)
EXTENSION = re.compile(r"\w\.[a-zA-Z]\w{0,9}$")
TASK = re.compile(
    r"(?<![\w./-])(?:(make|just)|(?:npm|bun) run|(?:pnpm|yarn)(?: run)?) +(\w[\w:.-]{0,60}\w)(?![\w=/*<{:-])", re.ASCII
)
SLASH = re.compile(r"(?<![^\s`(*])/([a-z][a-z\d:_-]{2,60})(?![\w/*<{-]|\.\w)", re.ASCII)
# The look-ahead passes quickly over plain words.
IDENTIFIER = re.compile(r"(?<![\w/\\*{<-])(?![A-Za-z][a-z]*+[^\w(`-])[A-Za-z_][\w-]{3,80}(?![\w/\\*{-])", re.ASCII)
COMPOUND = re.compile(r"[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]|^_[a-z]")
# One word as code, or hyphenated as headers, attributes and flags are.
LOOSE_NAME = re.compile(r"(?<=`)[\w.-]{3,40}(?=`)|(?<![\w-])(?:--)?[A-Za-z]{3,}(?:-[A-Za-z]{2,})+(?![\w-])", re.ASCII)
PRODUCT = re.compile(r"\b[A-Z][A-Za-z]{2,30}\b", re.ASCII)
PRODUCT_PAIR = re.compile(rf"{PRODUCT.pattern}(?=\W.{{0,8}}?[A-Z])", re.ASCII)  # as in "from Bugzilla to Jira"
PLANNING_CUES = frozenset(("open", "open-title", "pending", "defect"))
ABSENT_CUES = ("absent", "absent-after")
LITERAL = (
    r"""(?P<value>\d+(?:[_,]\d{3})*(?:\.\d+)?(?![\w.]*\d)|"[\w./:-]{1,40}"|'[\w./:-]{1,40}'|[Tt]rue\b|[Ff]alse\b)"""
)
# After a sign, or after one or two short words such as "is" or "defaults to".
VALUE_AFTER = re.compile(rf"[`*]*(?: *[=:(]| [^\W\d]{{1,8}}(?: [^\W\d]{{1,8}})?(?= ))[ `*]*{LITERAL}")
MOST_STEMS = 4  # files that one sentence may be about
# Even in prose, a word with one of these endings is a file. "Node.js" is none, though "cart.js" is.
SOURCE_FILE = re.compile(
    r"\.(?:py|tsx?|jsx|mjs|rb|go|rs|java|kt|cs|cpp|dart|exs?|swift|php|vue|svelte|sh|ps1|bat|sql|tf"
    r"|ya?ml|toml|json|ini|xml|csv|s?css|html)$|^[a-z][\w-]*\.js$"
)
# What shows a name to be that of a file; `.save()` does not.
FILE_ENDING = re.compile(r"\.[a-z]{1,5}\b(?!\()")


class Citation(NamedTuple):
    kind: str  # "path", "symbol" or "slash", or what runs a task: "make", "just" or "package"
    name: str  # a path has forward slashes, however it was written
    start: int  # of the name, in the statement's text
    end: int


def is_code(statement: Statement, offset: int) -> bool:
    return statement.kind == "code" or statement.text.count("`", 0, offset) % 2 == 1


def cited_paths(statement: Statement) -> Iterator[Citation]:
    for match in FROM_DRIVE.finditer(statement.text):
        yield Citation(PATH, match[1].replace("\\", "/"), *match.span(1))
    for match in WORD.finditer(statement.text):
        written = match[1].rstrip(".")
        name = written.replace("\\\\", "/").replace("\\", "/")
        if ("/" not in name and "." not in name) or ".." in name or "//" in name:
            continue
        has_extension = bool(EXTENSION.search(name))
        # In plain prose "and/or" and "Node.js" are no paths.
        is_file = has_extension and ("/" in name or COMPOUND.search(name) or SOURCE_FILE.search(name))
        is_folder = name.endswith("/")
        if is_file or is_folder or (is_code(statement, match.start()) and (has_extension or "/" in name)):
            yield Citation(PATH, name.rstrip("/"), match.start(1), match.start(1) + len(written.rstrip("/\\")))


def cited_symbols(statement: Statement) -> Iterator[Citation]:
    """Names that no ordinary word looks like: `fetchAll`, `MAX_SIZE`, `render()` or, as code, `side-bar-toggle`."""
    text = statement.text
    for match in IDENTIFIER.finditer(text):
        name = match[0]
        if "-" in name:
            is_symbol = name.count("-") > 1 and is_code(statement, match.start())
        else:
            is_type = name.istitle() and f"`{name}`" in text
            is_symbol = is_type or bool(COMPOUND.search(name)) or text.startswith("()", match.end())
        if is_symbol and not FILE_ENDING.match(text, match.end()):
            yield Citation(SYMBOL, name, *match.span())


def cited_commands(statement: Statement) -> Iterator[Citation]:
    for match in TASK.finditer(statement.text):
        if is_code(statement, match.start()):
            yield Citation(match[1] or "package", match[2], *match.span(2))
    for match in SLASH.finditer(statement.text):
        yield Citation(SLASH_COMMAND, match[1], *match.span(1))


@lru_cache(maxsize=20_000)
def citations(statement: Statement) -> tuple[Citation, ...]:
    if statement.kind == "name":
        return ()
    return (*cited_paths(statement), *cited_commands(statement), *cited_symbols(statement))


def citations_and_links(doc: Document, statement: Statement) -> Iterator[Citation]:
    """A statement has only the words of a link. In the memory, a link that leads nowhere has a rule of its own."""
    yield from citations(statement)
    links = doc.parsed.links if doc.source.role == "instruction" else ()
    for link in (link for link in links if link.kind == "link" and statement.start < link.end <= statement.end + 1):
        name = link.target.partition("#")[0].removeprefix("./").rstrip("/")
        if name and ":" not in name and ".." not in name and name not in statement.text:
            yield Citation(PATH, name, max(0, link.start - statement.start), link.end - statement.start)


def named_things(statement: Statement) -> Iterator[Citation]:
    """What a statement may call absent: what it cites, and any one word that it writes as code or hyphenates."""
    cited = [one for one in citations(statement) if one.kind in (PATH, SYMBOL)]
    yield from cited
    for match in LOOSE_NAME.finditer(statement.text):
        if not any(one.start < match.end() and match.start() < one.end for one in cited):
            yield Citation(SYMBOL, match[0], *match.span())


def with_titles(doc: Document, statement: Statement) -> list[Statement]:
    """The statement, its lead-in and its heading."""
    return [statement, *(doc.parsed.statements[at] for at in (statement.lead, statement.heading) if at >= 0)]


def file_stems(doc: Document, statement: Statement) -> list[str]:
    """The stems of the files that a statement may be about: by its own words, or else by its lead-in or heading."""
    return [PurePosixPath(one.name).stem for part in with_titles(doc, statement) for one in citations(part)]


def sought_names(doc: Document, statement: Statement) -> Iterator[tuple[str, str]]:
    """Each thing that a statement may call absent, with each file that may be said to lack it; "" is the project."""
    stems = ["", *file_stems(doc, statement)[:MOST_STEMS]]
    return ((thing.name, stem) for thing in named_things(statement) for stem in stems)


def cited_settings(statement: Statement) -> Iterator[tuple[Citation, str]]:
    """Each symbol that a value follows closely, with that value. Only one that the code once gave it ever counts."""
    for cited in citations(statement):
        if cited.kind == SYMBOL and (found := VALUE_AFTER.match(statement.text, cited.end)):
            yield cited, plain_value(found["value"])


def plain_value(literal: str) -> str:
    """One form for `5_000` and `5,000`, `2.0` and `2`, `True` and `"true"`."""
    if literal[0].isdigit():
        literal = literal.replace("_", "").replace(",", "")
    return re.sub(r"^(\d+)\.0+$", r"\1", literal.strip("\"'").lower())


def may_be_planned(doc: Document, statement: Statement) -> bool:
    """Whether it may name something that is yet to be made."""
    is_open = any(PLANNING_CUES & part.cues for part in with_titles(doc, statement))
    return is_open or statement.text.startswith("[ ]")
