"""A reading as plain data, and back."""

from functools import cache
from sys import intern
from typing import Any

from memlint.model import Field, Link, ParsedText, Secret, Statement


def packed(parsed: ParsedText) -> list[Any]:
    statements = [(*s[:-2], "\0".join(s.terms), " ".join(sorted(s.cues))) for s in parsed.statements]
    return [*parsed._replace(statements=()), statements]


@cache
def cue_set(names: str) -> frozenset[str]:
    return frozenset(names.split())


def unpacked(data: list[Any]) -> ParsedText:
    fields, body, _, links, code, html, secrets, language, has_pack, statements = data
    for row in statements:
        row[-2:] = tuple(map(intern, row[-2].split("\0"))) if row[-2] else (), cue_set(row[-1])
    return ParsedText(
        tuple(map(Field._make, fields)),
        body,
        tuple(map(Statement._make, statements)),
        tuple(map(Link._make, links)),
        tuple(map(tuple, code)),
        tuple(map(tuple, html)),
        tuple(map(Secret._make, secrets)),
        language,
        has_pack,
    )
