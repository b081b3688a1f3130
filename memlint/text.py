"""Wording that every layer needs: text that is cut to fit, and counted nouns."""


def clipped(text: str, room: int) -> str:
    """On one line, and cut at a word where it does not fit."""
    text = " ".join(text.split())
    if len(text) <= room:
        return text
    head = text[: max(0, room - 1)]
    return (head.rpartition(" ")[0] or head).rstrip(" ,;:—-") + "…"


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
