"""Wording that every layer needs: text that is cut to fit, counted nouns, typos, and names that hold a secret."""

from collections.abc import Collection, Iterable

SHORTEST_PART = 4  # characters; fewer stand inside too many names
LEAST_LIKENESS = 0.7
MASK = "•"

# A note's text is masked as it is read, but its path must stay true, and any message may name it. So the secrets that
# stand in names are kept for the whole process, longest first, and are masked where text leaves it.
SECRETS_IN_NAMES: list[str] = []


def hide_in_names(secrets: Iterable[str]) -> None:
    SECRETS_IN_NAMES[:] = sorted({*SECRETS_IN_NAMES, *secrets}, key=len, reverse=True)


def with_names_masked(text: str) -> str:
    for secret in SECRETS_IN_NAMES:
        text = text.replace(secret, MASK * len(secret))
    return text


def clipped(text: str, room: int) -> str:
    """On one line, and cut at a word where it does not fit."""
    text = " ".join(text.split())
    if len(text) <= room:
        return text
    head = text[: max(0, room - 1)]
    return (head.rpartition(" ")[0] or head).rstrip(" ,;:—-") + "…"


def squeezed(text: str) -> str:
    return " ".join(text.split())


def blank(text: str) -> str:
    """Every character but a line end becomes a space, so that all offsets stay."""
    return "\n".join(" " * len(line) for line in text.split("\n")) if "\n" in text else " " * len(text)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def find_nearest(given: str, known: Collection[str]) -> str | None:
    """A name that was cut short counts before a typo."""
    from difflib import get_close_matches  # only a run that fails pays for it

    longer = [name for name in known if given in name] if len(given) >= SHORTEST_PART else []
    close = sorted(longer, key=len) or get_close_matches(given, known, 1, LEAST_LIKENESS)
    return close[0] if close else None


def did_you_mean(given: str, known: Collection[str]) -> str:
    """This ends an error message, and is empty if no name is close."""
    return f"; did you mean `{nearest}`?" if (nearest := find_nearest(given, known)) else ""
