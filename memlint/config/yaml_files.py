"""Users write these YAML files, so each error says where one is wrong."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from memlint.model import MemlintError
from memlint.text import did_you_mean

MAX_BYTES = 256 * 1024
MAX_DEPTH = 40
KINDS = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a mapping",
}


def read_text(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise MemlintError(f"{path}: not a regular file of at most {MAX_BYTES // 1024} KiB")
    try:
        return path.read_text(encoding="utf-8-sig").replace("\xa0", " ")
    except UnicodeDecodeError:
        raise MemlintError(f"{path}: not UTF-8; save it as UTF-8") from None


def parse_mapping(text: str, path: Path, trusted: bool = False) -> dict[str, Any]:
    import yaml

    loader = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
    try:
        depth = 0
        for event in () if trusted else yaml.parse(text, loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            # A few lines of aliases can stand for gigabytes, and deep nesting overflows the C parser's stack.
            if isinstance(event, yaml.AliasEvent) or depth > MAX_DEPTH:
                raise MemlintError(f"{path}: YAML aliases and nesting past {MAX_DEPTH} levels are not supported")
        data = yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise MemlintError(f"{path}:{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise MemlintError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
    mapping: dict[str, Any] = typed({} if data is None else data, dict, str(path))
    return mapping


def typed(value: Any, kind: type, where: str) -> Any:
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise MemlintError(f"{where} must be {KINDS[kind]}")
    return value


def names(value: Any, where: str) -> tuple[str, ...]:
    """Names may be given as a list, or as one text with commas between them."""
    items = value.split(",") if isinstance(value, str) else typed(value, list, where)
    return tuple(name for item in items if (name := typed(item, str, f"{where}: each entry").strip()))


def one_of(value: Any, known: Collection[str], what: str, where: str) -> str:
    if isinstance(value, str) and value in known:
        return value
    hint = did_you_mean(str(value).lower(), known) or f"; known: {', '.join(known) or 'none'}"
    raise MemlintError(f"{where}: unknown {what} `{value}`{hint}")


def known_keys(keys: Iterable[Any], known: Collection[str], where: str) -> None:
    for key in keys:
        one_of(key, known, "key", where)
