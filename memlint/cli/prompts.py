"""These functions ask the person at the terminal for a key, a line, or an edit in their editor."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from memlint.model import Environment, MemlintError, Source
from memlint.programs import program_path
from memlint.report.terminal import filled, printable

END_OF_INPUT = ("", "\x04", "\x03")
CURSOR = " > "
MARGIN = " " * 6  # of a line that goes on; the text of a finding stands there
KNOW_LINES = ("vi", "vim", "nvim", "nano", "emacs", "micro", "kak")  # editors that take +LINE


def say(*lines: str) -> None:
    """The terminal would break a long line in the middle of a word."""
    width = shutil.get_terminal_size().columns
    for line in lines:
        print(filled(line.split(" "), " ", width, MARGIN))


def pressed(prompt: str) -> str:
    if sys.platform == "win32":
        import msvcrt

        print(prompt, end="", flush=True)
        return msvcrt.getwch()
    import termios
    import tty

    handle = sys.stdin.fileno()
    before = termios.tcgetattr(handle)
    try:
        # This drops what was typed ahead, so that a key held down cannot decide on a finding that nobody saw.
        tty.setcbreak(handle)
        print(prompt, end="", flush=True)
        return os.read(handle, 8).decode(errors="replace")[:1]
    finally:
        termios.tcsetattr(handle, termios.TCSANOW, before)


def choose(options: Mapping[str, str], shown: str = "") -> str:
    """The result is one of the keys, or "q" when the input ends. Keys not `shown` work too, and `?` lists them."""
    names = [key for key in shown or options if key in options]
    keys = [f"[{key}] {printable(options[key])}" for key in names]
    if len(names) < len(options):
        keys.insert(-1, "[?] more")
    prompt = filled(keys, "  ", shutil.get_terminal_size().columns - len(CURSOR)) + CURSOR
    while (key := pressed(prompt).lower()) not in (*options, *END_OF_INPUT, "?"):
        prompt = ""
    print("more" if key == "?" else printable(options.get(key, "quit")))
    return choose(options) if key == "?" else key if key in options else "q"


def ask(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except EOFError:
        return ""


def edited_by_hand(source: Source, line: int, env: Environment) -> str:
    """The editor gets a private copy, so that the result can be journalled like any other change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, source.path.name)
        copy.write_bytes(source.text.encode())
        try:
            name, *flags = shlex.split(env.variables.get("VISUAL") or env.variables.get("EDITOR") or "vi")
            if not (program := program_path(name, env.variables)):
                raise FileNotFoundError(f"`{name}` is not on the PATH")
            position = [f"+{line}"] if Path(name).name in KNOW_LINES else []
            subprocess.run([program, *flags, *position, str(copy)], check=True)
            return copy.read_bytes().decode()
        except (OSError, subprocess.CalledProcessError, ValueError) as error:
            raise MemlintError(f"the edit was not taken over: {error}; VISUAL or EDITOR names the editor") from None
