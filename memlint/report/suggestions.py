"""What the user may have meant by a name that is not known."""

from collections.abc import Collection

SHORTEST_PART = 4  # characters; fewer stand inside too many names
LEAST_LIKENESS = 0.7


def did_you_mean(given: str, known: Collection[str]) -> str:
    """The end of an error message, or nothing if no name is close. A name that was cut short counts before a typo."""
    from difflib import get_close_matches  # only a run that fails pays for it

    longer = [name for name in known if given in name] if len(given) >= SHORTEST_PART else []
    close = sorted(longer, key=len) or get_close_matches(given, known, 1, LEAST_LIKENESS)
    return f"; did you mean `{close[0]}`?" if close else ""
