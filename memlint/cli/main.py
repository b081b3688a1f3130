"""The program starts here. It imports only the command that runs, since start-up is felt on every commit."""

import argparse
import gc
import io
import os
import re
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NoReturn

from memlint import __version__
from memlint.api.options import environment
from memlint.cores import use_all_cores
from memlint.model import MemlintError
from memlint.report.terminal import printable
from memlint.text import did_you_mean

COMMANDS = {
    "check": "find what is wrong with the memory (the default)",
    "loaded": "show what the agent gets at the start of a session",
    "rule": "list the rules, or explain one",
    "review": "walk through the findings and decide on each",
    "apply": "make the fixes or cures of some findings",
    "keep": "quiet some findings that are right as they are",
    "forget": "remove notes, their index lines and the links to them",
    "merge": "make one note of several",
    "promote": "move a note into CLAUDE.md",
    "adopt": "bring over the memory that a renamed project left behind",
    "undo": "take back this project's last change",
    "audit": "look over the memory of every project",
    "restore": "bring back a note that is gone",
    "purge": "remove memlint's own copies of secrets",
    "hook": "run as a Claude Code hook",
    "mcp": "serve the checks to any agent",
    "lsp": "serve findings and fixes to an editor",
    "install": "set up pre-commit, CI, the Claude Code hook or the monthly schedule",
}
# Any other command has a module of its own name.
CHANGING = ("apply", "keep", "forget", "merge", "promote", "adopt", "undo", "restore", "purge")
MODULES = dict.fromkeys(CHANGING, "changing") | dict.fromkeys(("mcp", "lsp"), "serving")
NARROWEST_HELP = 78


def usage() -> str:
    commands = "".join(f"  {name:9} {job}\n" for name, job in COMMANDS.items())
    return (
        "usage: memlint [COMMAND] [OPTIONS]\n\nA linter and staleness auditor for AI agents' memory.\n\n"
        f"commands:\n{commands}\n`memlint COMMAND --help` lists a command's options; `memlint --version` the version."
    )


def help_width() -> int:
    return max(NARROWEST_HELP, os.get_terminal_size().columns - 2 if sys.stdout.isatty() else 0)


def is_stray_word(word: str) -> bool:
    """A stray word is no command, flag or path. A folder that is called `help` is still checked."""
    return bool(word) and word not in COMMANDS and not word.startswith("-") and not os.path.lexists(word)


def parse_arguments(parser: argparse.ArgumentParser, words: list[str]) -> argparse.Namespace:
    args, unknown = parser.parse_known_intermixed_args(words)
    if unknown:
        flags = ["--help", *re.findall(r"--[\w-]+", parser.format_usage())]
        name = unknown[0].partition("=")[0]
        hint = did_you_mean(name, flags) if name.startswith("-") else ""
        parser.error(printable(f"unrecognized arguments: {' '.join(unknown)}{hint}"))
    return args


def dispatch(argv: list[str]) -> int:
    first = argv[0] if argv else ""
    if is_stray_word(first):
        if first == "help":
            return dispatch([*argv[1:2], "--help"])
        if hint := did_you_mean(first, [*COMMANDS, "help"]):
            raise MemlintError(f"{first}: no such command, file or folder{hint}")
    if first in ("-h", "--help", "--version"):
        print(f"memlint {__version__}" if first == "--version" else usage())
        return 0
    name, rest = (first, argv[1:]) if first in COMMANDS else ("check", argv)
    command = import_module(f"memlint.cli.commands.{MODULES.get(name, name)}")
    # Left to itself, argparse imports `shutil` and three compression libraries to learn the width of the terminal.
    layout = partial(argparse.HelpFormatter, width=help_width())
    parser = argparse.ArgumentParser(
        f"memlint {name}", description=command.__doc__, formatter_class=layout, allow_abbrev=False
    )
    command.add_arguments(parser)
    args = parse_arguments(parser, rest)
    status: int = command.run(args, environment({"today": getattr(args, "today", None)}))
    sys.stdout.flush()
    return status


def status_of_run() -> int:
    # A run makes many small objects and next to no cycles, so looking for garbage would only cost a fifth of its time.
    gc.disable()
    use_all_cores()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Notes are UTF-8, and Windows would write a pipe in its local code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        return dispatch(sys.argv[1:])
    except BrokenPipeError:
        return 141
    except KeyboardInterrupt:
        return 130
    except (MemlintError, OSError) as error:
        print("memlint:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        return 2
    except Exception as error:
        # Status 1 would pass for findings, and the error's own words could hold a note's unmasked text.
        import traceback

        path, line, *_ = traceback.extract_tb(error.__traceback__)[-1]
        print(
            f"memlint: a fault in memlint itself: {type(error).__name__} at {path}:{line}; MEMLINT_DEBUG=1 shows more",
            file=sys.stderr,
        )
        return 2


def main() -> NoReturn:
    if os.environ.get("MEMLINT_DEBUG"):
        # A traceback shows, and a profiler gets to write its result.
        sys.exit(dispatch(sys.argv[1:]))
    status = status_of_run()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    # Every file is closed by now, and freeing each object one by one would take a tenth of the run.
    os._exit(status)
