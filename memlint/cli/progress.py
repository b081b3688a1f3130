"""A line on the terminal shows a slow run to be alive. A timer draws it, since a thread would rule out forks."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

FIRST_AFTER, EVERY = 1, 0.25  # seconds
ERASE_LINE = "\r\x1b[K"
STANDARD_ERROR = 2


class ProgressLine:
    def __init__(self, doing: str) -> None:
        self.doing, self.share, self.started = doing, "", time.monotonic()
        self.is_drawn = False

    def draw(self, *from_signal: object) -> None:
        self.is_drawn = True
        text = f"{ERASE_LINE}memlint: {self.doing}{self.share}, {time.monotonic() - self.started:.0f} s"
        # `sys.stderr` may be in the middle of a write when the timer strikes.
        os.write(STANDARD_ERROR, text.encode())


line: ProgressLine | None = None


@contextmanager
def showing(doing: str) -> Iterator[None]:
    global line
    if sys.platform != "win32" and sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        line = ProgressLine(doing)
        signal.signal(signal.SIGALRM, line.draw)
        signal.setitimer(signal.ITIMER_REAL, FIRST_AFTER, EVERY)
    try:
        yield
    finally:
        stop()


def count(done: int, total: int) -> None:
    if line and total > 1:
        line.share = f", {done} of {total} projects done"


def stop() -> None:
    """The line must be erased before anything else is printed."""
    global line
    if line:
        signal.setitimer(signal.ITIMER_REAL, 0)
        if line.is_drawn:
            os.write(STANDARD_ERROR, ERASE_LINE.encode())
        line = None
