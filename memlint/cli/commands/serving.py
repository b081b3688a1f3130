"""Serve memlint on standard input and output: `mcp` to any agent, and `lsp` to an editor."""

import argparse
import gc
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from memlint.cli.options import add_today
from memlint.cores import use_one_core
from memlint.model import Environment, MemlintError

GARBAGE_THRESHOLDS = (50_000, 2, 2)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    if parser.prog.endswith("mcp"):
        add("project", nargs="?", type=Path, default=".", metavar="PROJECT", help="default: this folder")
    else:
        add("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    add_today(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    extra, library = ("mcp", "mcp") if "project" in args else ("lsp", "pygls")
    if not find_spec(library):
        raise MemlintError(
            f'`memlint {extra}` needs the extra "{extra}". In a clone of memlint, run `pip install ".[{extra}]"`; '
            f"with pipx, `pipx inject agent-memlint {library}`."
        )
    # A short run does without collecting garbage, and a server cannot.
    # At Python's own pace, though, that would take a sixth of each check.
    gc.set_threshold(*GARBAGE_THRESHOLDS)
    gc.enable()
    use_one_core()  # A server has threads, so it must not fork.
    project = [(env.cwd / args.project).resolve(strict=True)] if "project" in args else []
    import_module(f"memlint.integrations.{extra}_server").serve(*project, args.today)
    return 0
