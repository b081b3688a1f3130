"""A member is added to valid JSON text, or removed from it, and every other character stays where it is."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from memlint.integrations.install.plan import in_style

Route = Sequence[str | int]
GAP = re.compile(r"[\s,:\ufeff]*")


class JsonMember(NamedTuple):
    key: str | int
    start: int  # of its key, in an object
    value: int
    end: int


def skip_gap(text: str, at: int) -> int:
    gap = GAP.match(text, at)
    return gap.end() if gap else at


def members(text: str, opening: int) -> list[JsonMember]:
    decode, at = json.JSONDecoder().raw_decode, skip_gap(text, opening + 1)
    found: list[JsonMember] = []
    while text[at] not in "]}":
        key, after = decode(text, at) if text[opening] == "{" else (len(found), at)
        value = skip_gap(text, after)
        found.append(JsonMember(key, at, value, decode(text, value)[1]))
        at = skip_gap(text, found[-1].end)
    return found


def opening_of(text: str, route: Route) -> int:
    at = skip_gap(text, 0)
    for key in route:
        at = {member.key: member.value for member in members(text, at)}[key]
    return at


def add_member(text: str, route: Route, key: str | None, value: Any) -> str:
    """The member goes first, where no other line needs a comma. Without a `key` it is a member of a list."""
    opening = opening_of(text, route)
    first = skip_gap(text, opening + 1)
    is_empty, gap = text[first] in "]}", text[opening + 1 : first]
    label = "" if key is None else f"{json.dumps(key)}: "
    indented = re.search(r"\n([ \t]+)", text)
    if "\n" not in gap and not (is_empty and (indented or not route)):
        piece = label + json.dumps(value, ensure_ascii=False) + ("" if is_empty else ", ")
        return text[:first] + piece + text[first:]
    step = indented[1] if indented else "  "
    margin = step * len(route)
    inner = margin + step if is_empty else gap.rpartition("\n")[2]
    piece = f"\n{label}{json.dumps(value, indent=step, ensure_ascii=False)}".replace("\n", "\n" + inner)
    piece += f"\n{margin}" if is_empty else ","
    return text[: opening + 1] + in_style(piece, text) + text[first if is_empty else opening + 1 :]


def remove_member(text: str, route: Route) -> str:
    opening = opening_of(text, route[:-1])
    found = members(text, opening)
    at = {member.key: number for number, member in enumerate(found)}[route[-1]]
    if at + 1 < len(found):
        return text[: found[at].start] + text[found[at + 1].start :]
    if at:
        return text[: found[at - 1].end] + text[found[at].end :]
    return text[: opening + 1] + text[skip_gap(text, found[at].end) :]
