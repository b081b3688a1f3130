"""A parsed text as the cache keeps it, and back."""

import marshal
from collections.abc import Iterable
from functools import cache
from sys import intern
from typing import Any

from memlint.model import Field, Link, ParsedText, Secret, Statement, make_records

Row = tuple[Any, ...]


def pack_rows(records: Iterable[Row]) -> list[Row]:
    return list(map(tuple, records))


def unpack_secrets(rows: list[Row]) -> tuple[Secret, ...]:
    return make_records(Secret, rows)


@cache
def pack_cues(cues: frozenset[str]) -> tuple[str, ...]:
    return tuple(sorted(cues))


@cache
def unpack_cues(names: tuple[str, ...]) -> frozenset[str]:
    """Many statements have the same cues, and a set is large."""
    return frozenset(names)


def pack_parsed(parsed: ParsedText) -> bytes:
    """Its secrets are left out, since they depend on the other files too. Interned terms share their memory."""
    *columns, terms, cues = zip(*parsed.statements, strict=True) if parsed.statements else ((), ())
    statements = (*columns, [tuple(map(intern, some)) for some in terms], list(map(pack_cues, cues)))
    rows = {"fields": pack_rows(parsed.fields), "links": pack_rows(parsed.links), "statements": statements}
    return marshal.dumps(parsed._asdict() | rows | {"secrets": ()})


def unpack_parsed(packed: bytes, secrets: tuple[Secret, ...]) -> ParsedText:
    data = marshal.loads(packed)
    *columns, cues = data["statements"]
    data["statements"] = make_records(Statement, zip(*columns, map(unpack_cues, cues), strict=True))
    data["fields"] = make_records(Field, data["fields"])
    data["links"] = make_records(Link, data["links"])
    data["secrets"] = secrets
    return ParsedText(**data)
