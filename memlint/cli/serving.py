"""Each of the two servers needs its library, and a process that is fit to run for long."""

import gc
from importlib.util import find_spec

from memlint.cores import use_one_core
from memlint.model import MemlintError

GARBAGE_THRESHOLDS = (50_000, 2, 2)


def prepare_server(extra: str, library: str) -> None:
    if not find_spec(library):
        raise MemlintError(
            f'`memlint {extra}` needs the extra "{extra}". In a clone of memlint, run `pip install ".[{extra}]"`; '
            f"with pipx, `pipx inject agent-memlint {library}`."
        )
    # A short run does without collecting garbage, and a server cannot.
    # At Python's own pace, though, that would take a sixth of each check.
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    gc.enable()
    # It has threads, so it must not fork.
    use_one_core()
