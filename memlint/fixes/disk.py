"""Takes files from one state to another, unless somebody else has changed them."""

import os
import stat
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError
from memlint.storage.files import real


class State(NamedTuple):
    data: bytes  # of a symbolic link, its target
    mode: int | None = None  # with the file's type; None for whatever a new file gets
    times: tuple[int, int] | None = None  # access and change, in nanoseconds; None for now

    @property
    def is_link(self) -> bool:
        return stat.S_ISLNK(self.mode or 0)


class Step(NamedTuple):
    path: Path
    old: State | None  # None where there is no file
    new: State | None


def state_of(path: Path) -> State | None:
    if real(path.parent) != path.parent:
        raise MemlintError(f"{path.parent} has become a symbolic link, so nothing was changed")
    if not os.path.lexists(path):
        return None
    status = path.lstat()
    if not stat.S_ISLNK(status.st_mode) and not stat.S_ISREG(status.st_mode):
        raise MemlintError(f"{path} is not a regular file, so nothing was changed")
    data = os.fsencode(os.readlink(path)) if stat.S_ISLNK(status.st_mode) else path.read_bytes()
    return State(data, status.st_mode, (status.st_atime_ns, status.st_mtime_ns))


def holds(path: Path, state: State | None) -> bool:
    now = state_of(path)
    return (now.data, now.is_link) == (state.data, state.is_link) if now and state else now is state


def changed_meanwhile(path: Path) -> MemlintError:
    return MemlintError(f"{path} changed since it was read, so nothing was changed; run the command again")


def scratch_of(path: Path, tag: str) -> Path:
    """Named after the change, so that what a killed run left behind can be found."""
    from hashlib import sha256

    return path.with_name(f".memlint-{tag}-{sha256(os.fsencode(path.name)).hexdigest()[:12]}.tmp")


def stage(scratch: Path, state: State, like: Path) -> None:
    scratch.parent.mkdir(parents=True, exist_ok=True)
    scratch.unlink(missing_ok=True)
    if state.is_link:
        os.symlink(state.data, scratch)
    else:
        first_mode = 0o666 if state.mode is None else 0o600
        with open(scratch, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as file:
            file.write(state.data)
            file.flush()
            os.fsync(file.fileno())
        # Under sudo the new file would be root's, and the agent could no longer write it.
        if os.name == "posix" and os.geteuid() == 0:
            owner = (like if like.exists() else like.parent).stat()
            os.chown(scratch, owner.st_uid, owner.st_gid)
        if state.mode is not None:
            os.chmod(scratch, stat.S_IMODE(state.mode))
    if state.times:
        os.utime(scratch, ns=state.times, follow_symlinks=not state.is_link)


def sweep(steps: Sequence[Step], tag: str) -> None:
    for step in steps:
        if os.path.lexists(scratch := scratch_of(step.path, tag)):
            scratch.unlink()


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut before the next one is made."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def carry_out(steps: Sequence[Step], tag: str) -> None:
    """Every new text is on disk before the first file is replaced, so a full disk stops it with nothing touched."""
    try:
        for path, _, new in steps:
            if new:
                stage(scratch_of(path, tag), new, path)
        for path, old, new in steps:
            scratch = scratch_of(path, tag)
            if not holds(path, old):
                raise changed_meanwhile(path)
            if new:
                os.replace(scratch, path)
            else:
                path.unlink()
            sync_folder(path.parent)
    finally:
        sweep(steps, tag)
