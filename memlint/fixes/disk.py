"""Takes files from one state to another, unless somebody else has changed them."""

import os
import stat
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from memlint.model import MemlintError
from memlint.storage.files import real

GRACE = 0.05  # seconds for a program that opened a file just before its rename to finish writing


class State(NamedTuple):
    data: bytes  # of a symbolic link, its target
    mode: int | None = None  # with the file's type; None for whatever a new file gets
    times: tuple[int, int] | None = None  # access and change, in nanoseconds; None for now

    @property
    def is_link(self) -> bool:
        return stat.S_ISLNK(self.mode or 0)

    @property
    def text(self) -> str:
        return self.data.decode(errors="surrogateescape")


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
    """Where the new text waits. It is named after the change, so that what a killed run left behind can be found."""
    return path.with_name(f".memlint-{tag}-{sha256(os.fsencode(path.name)).hexdigest()[:12]}.tmp")


def aside_of(path: Path, tag: str) -> Path:
    """A second name for the old file, while it is replaced or removed."""
    return scratch_of(path, tag).with_suffix(".old")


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
        for leftover in (scratch_of(step.path, tag), aside_of(step.path, tag)):
            if os.path.lexists(leftover):
                leftover.unlink()


def sync_folder(folder: Path) -> None:
    """Make a rename outlast a power cut before the next one is made."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def rescue_late_write(step: Step, tag: str) -> Step:
    """An agent takes no lock. What it wrote between our last look and the rename went into the old file.

    Returns the step with the old file as it has now been seen.
    """
    aside = aside_of(step.path, tag)
    late = state_of(aside)
    if not step.old or not late or late.data == step.old.data:
        return step
    if not step.new or not late.data.startswith(step.old.data):
        os.replace(aside, step.path)
        raise changed_meanwhile(step.path)
    with open(step.path, "ab") as file:
        file.write(late.data.removeprefix(step.old.data))
    return step._replace(old=late)


def take_step(step: Step, tag: str) -> None:
    aside = aside_of(step.path, tag)
    if step.old and step.new:
        with suppress(OSError):  # some file systems have no hard links
            os.link(step.path, aside)
    if not holds(step.path, step.old):
        raise changed_meanwhile(step.path)
    if step.new:
        os.replace(scratch_of(step.path, tag), step.path)
    else:
        os.replace(step.path, aside)


def carry_out(steps: Sequence[Step], tag: str) -> None:
    """Every new text is on disk before the first file is replaced, so a full disk stops it with nothing touched."""
    made = []
    try:
        for step in steps:
            if step.new:
                stage(scratch_of(step.path, tag), step.new, step.path)
        for step in steps:
            take_step(step, tag)
            made.append(rescue_late_write(step, tag))
            sync_folder(step.path.parent)
        time.sleep(GRACE)
        for step in made:
            rescue_late_write(step, tag)
    finally:
        sweep(steps, tag)
