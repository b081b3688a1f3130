"""A parsed text in Python's built-in types, as the cache keeps it, and back. Equal terms share their memory."""

from collections.abc import Iterable
from functools import cache
from sys import intern
from typing import Any

from memlint.model import Field, Link, ParsedText, Secret, Statement

Row = tuple[Any, ...]


def pack_rows(records: Iterable[Row]) -> list[Row]:
    return list(map(tuple, records))


def unpack_secrets(rows: list[Row]) -> tuple[Secret, ...]:
    return tuple(map(Secret._make, rows))


def pack_statement(statement: Statement) -> Row:
    *rest, terms, cues = statement
    return (*rest, tuple(map(intern, terms)), " ".join(sorted(cues)))


def pack_parsed(parsed: ParsedText) -> dict[str, Any]:
    """Its secrets are left out, since they depend on the other files too."""
    return parsed._asdict() | {
        "fields": pack_rows(parsed.fields),
        "statements": list(map(pack_statement, parsed.statements)),
        "links": pack_rows(parsed.links),
        "secrets": (),
    }


@cache
def unpack_cues(names: str) -> frozenset[str]:
    return frozenset(names.split())


def unpack_parsed(data: dict[str, Any]) -> ParsedText:
    return ParsedText(**data)._replace(
        fields=tuple(map(Field._make, data["fields"])),
        statements=tuple(Statement._make((*row[:-1], unpack_cues(row[-1]))) for row in data["statements"]),
        links=tuple(map(Link._make, data["links"])),
    )
