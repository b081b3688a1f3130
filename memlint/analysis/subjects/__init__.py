"""Each module here reads one kind of subject, and finds the claims about it that a later event has overtaken."""

from typing import NamedTuple

from memlint.model import Location
from memlint.tree.nodes import Sentence


class Overtaken(NamedTuple):
    sentence: Sentence
    what: str  # The message calls the subject so.
    source: str  # A commit, a manifest or a file shows how things are now.
    variant: str = ""
    quote: str = ""
    now: str = ""
    later: Location | None = None
    is_hint: bool = False
