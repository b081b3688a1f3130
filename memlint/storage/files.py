"""Files are read and folders listed without hanging, and without leaving the repository that holds them."""

import json
import os
import stat
from pathlib import Path
from typing import Any, NamedTuple

from memlint.model import Role, Source, with_line_feeds

MIB = 1024 * 1024
MAX_NOTE_BYTES = MIB
MAX_LOADED_BYTES = 4 * MIB  # Claude Code skips a larger index or instruction file
MAX_ENTRIES = 50_000
OUTSIDE = "it is a symbolic link that leads out of the project"


class Entry(NamedTuple):
    name: str  # relative to the folder that was walked, with forward slashes
    path: str  # the real path; of the link itself when there is a problem
    problem: str = ""
    detail: str = ""


class FolderListing(NamedTuple):
    markdown: list[Entry]
    names: list[str]  # of every file and folder


def real(path: Path | str) -> Path:
    """A path is followed as far as it can be. Only `locate` says whether a path may be opened."""
    path = Path(path).absolute()
    for known in (path, *path.parents):
        if not (entry := locate(known, "", None)).problem:
            return Path(entry.path, *path.parts[len(known.parts) :])
    return path


def inside(path: Path | str, folder: Path | str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))


def allowed(target: Path | str, fence: Path | None) -> bool:
    """A real path may be read inside its fence, except in `.git`, whose config can hold tokens."""
    return fence is None or (
        inside(target, fence) and ".git" not in str(target)[len(str(fence)) :].lower().split(os.sep)
    )


def names_in(folder: Path | str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []


def subfolders(folder: Path) -> list[Path]:
    return [folder / name for name in names_in(folder) if name[0] != "." and os.path.isdir(folder / name)]


def is_markdown(name: str) -> bool:
    return name.lower().endswith(".md") and name[0] != "."


def locate(path: Path, name: str, fence: Path | None) -> Entry:
    try:
        # Strictly, or a loop on the way would leave the links after it unresolved, and unchecked.
        target = os.path.realpath(path, strict=True)
    except OSError as error:
        return Entry(name, str(path), "unreadable", reason(error))
    except ValueError:  # another tool's settings can hold any text where a path belongs
        return Entry(name, str(path), "unreadable", "no file can have this name")
    except RecursionError:
        return Entry(name, str(path), "unreadable", "it is behind too many symbolic links")
    return Entry(name, target) if allowed(target, fence) else Entry(name, str(path), "outside", OUTSIDE)


def walk(top: Path, fence: Path | None, prefix: str = "") -> FolderListing:
    """The walk from a real folder leaves out hidden folders, and stops after more than MAX_ENTRIES names."""
    found = FolderListing([], [])
    pending, seen = [Entry(prefix, str(top))], {str(top)}
    for folder in pending:
        if len(found.names) > MAX_ENTRIES:
            break
        try:
            with os.scandir(folder.path) as scan:
                children = sorted(scan, key=lambda child: child.name)
        except OSError as error:
            found.markdown.append(Entry(folder.name or ".", folder.path, "unreadable", reason(error)))
            continue
        for child in children:
            name = f"{folder.name}/{child.name}" if folder.name else child.name
            found.names.append(name)
            is_link = child.is_symlink()
            entry = locate(Path(child.path), name, fence) if is_link else Entry(name, child.path)
            if not (os.path.isdir(child.path) if is_link else child.is_dir()):
                if is_markdown(child.name):
                    found.markdown.append(entry)
            elif child.name[0] == "." or child.name == "node_modules":
                continue
            elif entry.problem:
                found.markdown.append(entry)
            elif entry.path not in seen and not (is_link and (inside(top, entry.path) or inside(entry.path, top))):
                seen.add(entry.path)
                pending.append(entry)
    return found


def reason(error: OSError) -> str:
    return f"it cannot be read: {(error.strerror or str(error)).lower()}"


def decoded(data: bytes) -> tuple[str, str, str]:
    """The bytes give a text, or else a problem and its detail."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return "", "encoding", "it is UTF-16, not UTF-8"
    binary = "", "binary", "it holds binary data, not text"
    try:
        text = data.decode()
    except UnicodeDecodeError as error:
        line = len((data[: error.start] + b".").splitlines())
        detail = f"it is not UTF-8 (byte 0x{data[error.start]:02x} on line {line})"
        return binary if b"\0" in data else ("", "encoding", detail)
    # The agent loads a text with a stray NUL like any other.
    return binary if 0 in data and data.count(0) * 10 > len(data) else (text, "", "")


def read_source(entry: Entry, role: Role) -> Source:
    def refused(problem: str, detail: str, mtime: float = 0) -> Source:
        return Source(Path(entry.path), entry.name, role, "", mtime, problem, detail)

    if entry.problem:
        return refused(entry.problem, entry.detail)
    limit = MAX_LOADED_BYTES if role in ("index", "instruction") else MAX_NOTE_BYTES
    try:
        status = os.stat(entry.path)
        if not stat.S_ISREG(status.st_mode):
            return refused("special", "it is not a regular file", status.st_mtime)
        if status.st_size > limit:
            return refused("size", f"it has {status.st_size:,} bytes; the limit is {limit // MIB} MiB", status.st_mtime)
        with open(entry.path, "rb", buffering=0) as file:
            text, problem, detail = decoded(file.read())
    except OSError as error:
        return refused("unreadable", reason(error))
    source = Source(Path(entry.path), entry.name, role, with_line_feeds(text), status.st_mtime, problem, detail)
    return source if source.text == text else source._replace(cr_text=text)


def read_text(path: Path, fence: Path | None = None) -> str:
    """Another tool's small file counts as empty when it is missing or cannot be read."""
    return read_source(locate(path, path.name, fence), "note").text if os.path.lexists(path) else ""


def read_json(path: Path, fence: Path | None = None) -> dict[str, Any]:
    """Claude Code ignores a file of settings that is not strict JSON, so that is no error here."""
    try:
        value = json.loads(read_text(path, fence).removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
