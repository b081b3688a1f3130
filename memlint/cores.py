"""Runs work on other cores, in forks of this process. A fork starts at once and has all that was read so far.

Forking is unsafe in a program with threads, so only the command line turns it on. Without it, all runs in turn.
"""

import os
import signal
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import TypeVar, cast

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_CORES = 8
cores = 1  # that this process may use


def use_all_cores() -> None:
    global cores
    if hasattr(os, "fork"):
        usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        cores = min(usable or 1, MOST_CORES)
        # A caller may have left this signal ignored, and a fork could then not be waited for.
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)


def use_one_core() -> None:
    global cores
    cores = 1


def start_fork(work: Callable[[], Result], at_exit: ExitStack) -> Callable[[], Result]:
    """This gives a function that waits for the result. What `work` changes in memory is lost, and it may run twice."""
    import pickle

    read_end, write_end = os.pipe()
    reader = at_exit.enter_context(os.fdopen(read_end, "rb"))
    # Without room for another process, the pipe stays empty.
    with open(write_end, "wb") as writer, suppress(OSError):
        if (child := os.fork()) == 0:
            try:
                reader.close()
                writer.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))
                writer.flush()
            finally:
                os._exit(0)
        at_exit.callback(os.waitpid, child, 0)
        at_exit.callback(os.kill, child, signal.SIGKILL)

    def wait() -> Result:
        with suppress(EOFError, pickle.UnpicklingError):
            return cast(Result, pickle.load(reader))
        # The fork failed or was killed. Done again here, the work gives its result, or raises its error.
        return work()

    return wait


def map_on_cores(work: Callable[[Item], Result], items: Sequence[Item], fewest_each: int = 1) -> list[Result]:
    """The results come in the order of the items. A core is only worth starting for `fewest_each` of them."""
    global cores
    usable, shares = cores, max(1, min(cores, len(items) // fewest_each))
    cores = 1 if shares > 1 else usable  # Work that is shared out does not fork again.

    def do_share(first: int) -> list[Result]:
        return [work(item) for item in items[first::shares]]

    try:
        with ExitStack() as at_exit:
            others = [start_fork(partial(do_share, first), at_exit) for first in range(1, shares)]
            done = [do_share(0), *(wait() for wait in others)]
    finally:
        cores = usable
    return [done[number % shares][number // shares] for number in range(len(items))]
