"""A YAML file is edited by whole lines, so that its comments and its layout stay intact."""

from pathlib import Path

import yaml

from memlint.integrations.install.plan import in_style
from memlint.model import MemlintError, Span


def top_of(text: str, path: Path | None) -> yaml.MappingNode | None:
    """The last document's mapping is read as nodes and not as values, since GitLab has tags of its own."""
    try:
        documents: list[yaml.Node] = list(yaml.compose_all(text, yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise MemlintError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML, so it was left alone") from None
    if not documents or documents[-1].value == "":
        return None
    if not isinstance(documents[-1], yaml.MappingNode) or documents[-1].flow_style:
        raise MemlintError(f"{path}: expected one `key: value` a line at the top, so it was left alone")
    return documents[-1]


def entry(node: yaml.Node | None, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((pair for pair in reversed(pairs) if pair[0].value == key), None)


def child(node: yaml.Node | None, key: str) -> yaml.Node | None:
    pair = entry(node, key)
    return pair[1] if pair else None


def items(node: yaml.Node | None) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []


def line_start(text: str, at: int) -> int:
    after_bom = 1 if text.startswith("\ufeff") else 0
    return text.rfind("\n", 0, at) + 1 or after_bom


def lines_of(text: str, first: yaml.Node, last: yaml.Node) -> Span:
    """A block ends where the next thing starts, so the comments that lead into that are given back."""
    start, end = line_start(text, first.start_mark.index), last.end_mark.index
    if text[line_start(text, end) : end].strip(" -"):
        end = text.find("\n", end) + 1 or len(text)
    else:
        end = line_start(text, end)
    while end > start and text[line_start(text, end - 1) : end].strip()[:1] in ("", "#"):
        end = line_start(text, end - 1)
    return start, end


def insert_lines(text: str, at: int, lines: str) -> str:
    unfinished = text[:at].lstrip("\ufeff") and text[at - 1] != "\n"
    return text[:at] + in_style("\n" + lines if unfinished else lines, text) + text[at:]
