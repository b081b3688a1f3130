"""Finds the files, commands and symbols of its project that a document cites."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memlint.tree.nodes import Document, Sentence

PATH, SYMBOL, SLASH_COMMAND = "path", "symbol", "slash"
# A loose match does no harm: only a name that git once had is ever reported.
WORD = re.compile(
    r"(?<![\w./~@$<{\\-])(?<!(?<!\*)\*)(?<!\w:)(?!\w*+[ ,`])(?:\.[/\\]|/|@(?=\S{1,200}\.md))?"
    r"(\.?\w[\w.@/\\\[\]-]{2,200})(?![\w/\\{<]|\*(?!\*))",
    re.ASCII,
)
# Of a path from a drive, only the ending can be the project's: its last folder and the file.
FROM_DRIVE = re.compile(r"\b[A-Z]:\\(?:[\w. -]+\\){2,20}?([\w.-]+\\[\w.-]+\.\w+)(?![\w\\-])", re.ASCII)
MAY_HAVE_PATH = re.compile(r"[/\\]|\.\w")
EXTENSION = re.compile(r"\w\.[a-zA-Z]\w{0,9}$")
TASK = re.compile(
    r"(?<![\w./-])(?:(make|just)|(?:npm|bun) run|(?:pnpm|yarn)(?: run)?) +(\w[\w:.-]{0,60}\w)(?![\w=/*<{:-])", re.ASCII
)
SLASH = re.compile(r"(?<![^\s`(*])/([a-z][a-z\d:_-]{2,60})(?![\w/*<{-]|\.\w)", re.ASCII)
# The look-ahead passes quickly over plain words.
IDENTIFIER = re.compile(r"(?<![\w/\\*{<-])(?![A-Za-z][a-z]*+[^\w(`])[A-Za-z_]\w{3,80}(?![\w/\\*{-])", re.ASCII)
COMPOUND = re.compile(r"[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z]|^_[a-z]")
# Even in prose, a word with one of these endings is a file. "Node.js" is none, though "cart.js" is.
SOURCE_FILE = re.compile(
    r"\.(?:py|tsx?|jsx|mjs|rb|go|rs|java|kt|cs|cpp|dart|exs?|swift|php|vue|svelte|sh|ps1|bat|sql|tf"
    r"|ya?ml|toml|json|ini|xml|csv|s?css|html)$|^[a-z][\w-]*\.js$"
)
# What shows a name to be that of a file; `.save()` does not.
FILE_ENDING = re.compile(r"\.[a-z]{1,5}\b(?!\()")


class Citation(NamedTuple):
    kind: str  # It is "path", "symbol" or "slash", or what runs a task: "make", "just" or "package".
    name: str  # A path has forward slashes, however it was written.
    start: int  # The span is in the sentence's text.
    end: int


def find_paths(sentence: Sentence) -> Iterator[Citation]:
    for match in FROM_DRIVE.finditer(sentence.text) if "\\" in sentence.text else ():
        yield Citation(PATH, match[1].replace("\\", "/"), *match.span(1))
    for match in WORD.finditer(sentence.text) if MAY_HAVE_PATH.search(sentence.text) else ():
        written = match[1].rstrip(".")
        name = written.replace("\\\\", "/").replace("\\", "/")
        if ("/" not in name and "." not in name) or ".." in name or "//" in name:
            continue
        has_extension = bool(EXTENSION.search(name))
        # In plain prose "and/or" and "Node.js" are no paths.
        is_file = has_extension and ("/" in name or COMPOUND.search(name) or SOURCE_FILE.search(name))
        is_folder = name.endswith("/")
        is_route = match[0].startswith("/") and not has_extension
        if (
            not is_route
            and (is_file or is_folder or sentence.is_code(match.start()))
            and (has_extension or "/" in name)
        ):
            yield Citation(PATH, name.rstrip("/"), match.start(1), match.start(1) + len(written.rstrip("/\\")))


def find_symbols(sentence: Sentence) -> Iterator[Citation]:
    """A symbol looks like no ordinary word: `fetchAll`, `MAX_SIZE`, `render()` or, as code, `Invoice`."""
    text = sentence.text
    for match in IDENTIFIER.finditer(text):
        name = match[0]
        is_type = name.istitle() and f"`{name}`" in text
        is_symbol = is_type or COMPOUND.search(name) or text.startswith("()", match.end())
        if is_symbol and not FILE_ENDING.match(text, match.end()):
            yield Citation(SYMBOL, name, *match.span())


def find_commands(sentence: Sentence) -> Iterator[Citation]:
    for match in TASK.finditer(sentence.text) if "`" in sentence.text or sentence.kind == "code" else ():
        if sentence.is_code(match.start()):
            yield Citation(match[1] or "package", match[2], *match.span(2))
    for match in SLASH.finditer(sentence.text) if "/" in sentence.text else ():
        yield Citation(SLASH_COMMAND, match[1], *match.span(1))


def find_links(doc: Document) -> Iterator[tuple[Sentence, Citation]]:
    """A sentence has only the words of a link. In the memory, a link that leads nowhere has a rule of its own."""
    for link in doc.tree.links if doc.role == "instruction" else ():
        name = link.target.partition("#")[0].removeprefix("./").rstrip("/")
        if link.kind != "link" or not name or ":" in name or ".." in name:
            continue
        for sentence in doc.sentences_in(link.start, link.end)[:1]:
            if name not in sentence.text:
                yield sentence, Citation(PATH, name, max(0, link.start - sentence.start), link.end - sentence.start)


def find_citations(sentence: Sentence) -> list[Citation]:
    return [] if sentence.kind == "name" else [*find_paths(sentence), *find_commands(sentence), *find_symbols(sentence)]


def list_citations(doc: Document) -> list[tuple[Sentence, Citation]]:
    def find_rows() -> list[tuple[int, tuple[str, str, int, int]]]:
        return [(at, (*one,)) for at, sentence in enumerate(doc.sentences) for one in find_citations(sentence)]

    rows = doc.get_part("citations", find_rows)
    return [*((doc.sentences[at], Citation(*row)) for at, row in rows), *find_links(doc)]
