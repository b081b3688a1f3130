"""Which files are the project's own source, and how any programming language defines a name or gives it a value."""

import re
from collections.abc import Iterator
from itertools import islice
from string import ascii_letters, digits

SOURCE = re.compile(
    r"(?:\.(?:py|pyi|[cm]?[jt]sx?|vue|svelte|astro|rb|erb|rake|php|go|rs|java|kts?|scala|groovy|gradle|swift|mm?|dart|cs"
    r"|fs|vb|razor|cshtml|xaml|c|cc|cpp|cxx|h|hpp|zig|lua|gd|exs?|erl|hs|ml|clj|r|jl|pl|sh|bash|zsh|ps1|bat|sql|prisma"
    r"|graphql|proto|tf|bicep|nix|html?|twig|j2|s?css|less|ya?ml|toml|ini|cfg|conf|xml|jsonc?|example)"
    r"|(?:^|/)(?:Dockerfile|Makefile|[Jj]ustfile|Gemfile|Rakefile))$"
)
NOT_OWN = re.compile(
    r"(?:^|/)(?:node_modules|vendor|third[-_]party|dist|build|out|target|\.next|\.?venv|site-packages|coverage)/"
    r"|[.-](?:min|lock|bundle)\.\w+$"
)
TEST = re.compile(r"(?:^|[/._-])(?:tests?|specs?|e2e)[/._-]|Tests?[./]")
LETTERS = (ascii_letters + digits + "_").encode()
# Splitting bytes at spaces is several times quicker than a pattern.
WORD_BYTES = bytes(byte if byte in LETTERS else ord(" ") for byte in range(256))
MOST_PLACES = 20  # of a name in one file, among which its definition is sought
LONGEST_DEFINITION = 300  # characters on either side of the name
# Comments on lines of their own, and docstrings. A name lives on in these, and they speak of what the code lacks.
COMMENT = re.compile(rb'\n(?:[ \t]*+(?://|#[ #]|/\*|\* |-- |<!--).*|(?:(?<=:\n)|(?<=\A\n))[ \t]*+"""(?s:.*?)""")')
# How languages introduce a name. A name that the code only used belongs to a library, which still has it.
DEFINITION = re.compile(
    r"\b(?:def|function|func|fn|fun|class|interface|type|enum|struct|trait|record|module|define"
    r"|TABLE|EXISTS)\*? +(?:\([^()\n]*\) *|self\.)?NAME(?![\w-])"
    r"|^(?:export +)?(?:(?:const|let|var|val) +)?NAME(?: *:[^=\n]+)? *=(?![=>])"
    r"|\b(?:const|let) NAME *= *(?:async\b|function\b|use[A-Z]\w*\(\s*(?:async *)?\()"
    r"|\b(?:const|let) NAME *= *\((?:[^()]|\([^()]*\))*\) *(?::[^=\n]+)?=>"
    r"|\b(?:public|static) [^=(\n]* NAME *[={;]"
    r"|^[ \t]*(?:(?!return|await|new|else|throw|yield)[\w<>\[\]:*&?,]+ +){1,6}"
    r"[*&]?(?:\w+::)?NAME *\([^;{}]*\)[\w ]*\s*(?:\{|=>)"
    r"|^[ \t]*NAME *\([^;{}()]*\) *(?::[^;{}\n]+)?\{"
    r"|(?:env\.|(?:getenv|environ|environ\.get|env\.get|ENV|Getenv)[(\[][\"'])NAME\b"
)
# Only a short number counts as a value, since any other text in the code may be a secret.
NUMBER = r"(?P<value>\d{1,3}(?:[_,]?\d{3})?(?:\.\d{1,6})?(?![\w.,]*\d))"
ASSIGNMENT = re.compile(rf"""["']?(?: *: *[A-Za-z][\w.]* *=| *[=:]) *{NUMBER}[fLu]? *(?=[,;)}}\r\n#]|//|$)""")
WORD_LETTER = re.compile(r"\w")


def is_source(path: str) -> bool:
    return bool(SOURCE.search(path)) and not NOT_OWN.search(path)


def split_words(code: bytes) -> list[bytes]:
    return code.translate(WORD_BYTES).split()


def find_places(text: str, name: str) -> Iterator[int]:
    """A name counts only as a whole word. A pattern for each name would take longer to compile than to run."""
    at = text.find(name)
    while at >= 0:
        if not WORD_LETTER.match(text[at - 1 : at]) and not WORD_LETTER.match(text, at + len(name)):
            yield at
        at = text.find(name, at + len(name))


def holds(text: str, name: str) -> bool:
    return any(True for _ in find_places(text, name))


def defines(text: str, name: str) -> bool:
    for at in islice(find_places(text, name), MOST_PLACES):
        before = text[max(0, at - LONGEST_DEFINITION) : at].rpartition("\n")[2]
        after = text[at + len(name) : at + LONGEST_DEFINITION]
        if DEFINITION.search(f"{before}NAME{after}"):
            return True
    return False


def normalise_number(number: str) -> str:
    """`5_000` and `5,000` get one form, and so do `2.0` and `2`."""
    return re.sub(r"[_,]|\.0+$", "", number)


def find_values(text: str, name: str) -> set[str]:
    """These are the numbers that the code sets a name to."""
    assignments = (ASSIGNMENT.match(text, at + len(name)) for at in find_places(text, name))
    return {normalise_number(found["value"]) for found in assignments if found}


def without_comments(code: bytes) -> bytes:
    return COMMENT.sub(b"\n", b"\n" + code)
