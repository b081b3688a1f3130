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


@contextmanager
def showing(doing: str) -> Iterator[None]:
    started = time.monotonic()

    def draw(*from_signal: object) -> None:
        # `sys.stderr` may be in the middle of a write when the timer strikes.
        os.write(STANDARD_ERROR, f"{ERASE_LINE}memlint: {doing}, {time.monotonic() - started:.0f} s".encode())

    if sys.platform != "win32" and sys.stderr.isatty() and os.environ.get("TERM") != "dumb":
        signal.signal(signal.SIGALRM, draw)
        signal.setitimer(signal.ITIMER_REAL, FIRST_AFTER, EVERY)
    try:
        yield
    finally:
        stop()


def stop() -> None:
    """The line must be erased before anything else is printed. Stopping the timer tells whether it was running."""
    if sys.platform != "win32" and any(signal.setitimer(signal.ITIMER_REAL, 0)):
        os.write(STANDARD_ERROR, ERASE_LINE.encode())
