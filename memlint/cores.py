"""Runs work on other cores, in forks of this process. A fork starts at once and has all that was read so far.

Forking is unsafe in a program with threads, so only the command line turns it on. Without it, all runs in turn.
"""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import BinaryIO, NoReturn, TypeVar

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


@contextmanager
def on_one_core() -> Iterator[None]:
    global cores
    before, cores = cores, 1
    try:
        yield
    finally:
        cores = before


def work_and_exit(work: Callable[[], object], pipe: BinaryIO) -> NoReturn:
    import pickle

    try:
        pipe.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))
        pipe.flush()
    finally:
        os._exit(0)


def receive(work: Callable[[], Result], pipe: BinaryIO) -> Result:
    import pickle

    try:
        result: Result = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):
        # The fork failed or was killed. Done again here, the work gives its result, or raises its error.
        return work()
    return result


@contextmanager
def in_background(work: Callable[[], Result]) -> Iterator[Callable[[], Result]]:
    """Gives a function that waits for the result. What `work` changes in memory is lost, and it may be run twice."""
    if cores == 1:
        yield work
        return
    read_end, write_end = os.pipe()
    with open(read_end, "rb") as reader, open(write_end, "wb") as writer, ExitStack() as at_exit:
        try:
            child = os.fork()
        except OSError:  # no room for another process; the pipe stays empty
            pass
        else:
            if child == 0:
                reader.close()
                work_and_exit(work, writer)
            at_exit.callback(os.waitpid, child, 0)
            at_exit.callback(os.kill, child, signal.SIGKILL)
        writer.close()
        yield partial(receive, work, reader)


def map_on_cores(work: Callable[[Item], Result], items: Sequence[Item], fewest_each: int = 1) -> list[Result]:
    """The results in the order of the items. A core is only worth starting for `fewest_each` of them."""
    shares = max(1, min(cores, len(items) // fewest_each))

    def do_share(first: int) -> list[Result]:
        with on_one_core():
            return [work(item) for item in items[first::shares]]

    with ExitStack() as stack:
        others = [stack.enter_context(in_background(partial(do_share, first))) for first in range(1, shares)]
        if others:
            stack.enter_context(on_one_core())
        own = [work(item) for item in items[::shares]]
        done = [own, *(wait() for wait in others)]
    return [done[number % shares][number // shares] for number in range(len(items))]
