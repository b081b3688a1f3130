"""A change to a file is shown as a unified diff that is safe to print."""

from collections.abc import Iterator
from difflib import unified_diff

from memlint.report.terminal import printable


def lines_of(text: str | None) -> list[str]:
    return [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")] if text else []


def diff_lines(old: str | None, new: str | None, name: str, context: int = 3) -> Iterator[str]:
    """The texts must be masked already. A text of None stands for no file."""
    before, after = ("/dev/null" if text is None else name for text in (old, new))
    for line in unified_diff(lines_of(old), lines_of(new), before, after, n=context, lineterm=""):
        # A CI runner takes `::` at the start of a trimmed line, and `##[` anywhere, for a command.
        shown = line.replace("::", r"\::", 1) if line.lstrip().startswith("::") else line
        yield printable(shown.replace("##[", r"##\["))
