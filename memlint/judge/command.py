"""Runs the judge that the user named."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from memlint.judge.presets import FOLDER, Program
from memlint.language.secrets import masked
from memlint.model import Environment, MemlintError
from memlint.text import clipped

LONGEST_ANSWER = 2 * 1024 * 1024
COMPLAINT_READ, COMPLAINT_SHOWN = 4000, 300  # characters of what a failing judge printed
ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]


def kill(process: subprocess.Popen[bytes]) -> None:
    """With all that it started, or a child would keep the pipe open."""
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)


class Runner:
    """Several threads may call `ask` at once."""

    def __init__(self, program: Program, timeout: int, env: Environment) -> None:
        self.program, self.timeout, self.env = program, timeout, env
        self.running: set[subprocess.Popen[bytes]] = set()
        self.is_stopped = False

    def stop(self) -> None:
        """Each judge has a process group of its own, so the user's Ctrl-C does not reach it."""
        self.is_stopped = True
        for process in list(self.running):
            kill(process)

    @contextmanager
    def stopped_by_signals(self) -> Iterator[None]:
        """A signal that would end this program ends its judges first. One that is handled or ignored is left so."""

        def end(number: int, frame: object) -> None:
            self.stop()
            sys.exit(128 + number)

        may_handle = threading.current_thread() is threading.main_thread()
        fatal = [number for number in ENDING_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
        for number in fatal:
            signal.signal(number, end)
        try:
            yield
        finally:
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)

    def start(self, folder: Path, prompt: IO[bytes], complaints: IO[bytes]) -> subprocess.Popen[bytes]:
        command = self.program.command
        if not isinstance(command, str):
            path = shutil.which(command[0], path=self.env.variables.get("PATH"))
            if not path:
                raise MemlintError(f"`{command[0]}` is not on the PATH")
            command = (os.path.abspath(path), *command[1:])
        for name, text in self.program.files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        variables = {name: value.replace(FOLDER, str(folder)) for name, value in self.program.variables.items()}
        return subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=self.env.cwd if isinstance(command, str) else folder,
            env={**self.env.variables, **variables},
            stdin=prompt,
            stdout=subprocess.PIPE,
            stderr=complaints,
            start_new_session=True,
        )

    def wait(self, process: subprocess.Popen[bytes]) -> bytes:
        """What it printed."""
        expired = threading.Event()

        def expire() -> None:
            expired.set()
            kill(process)

        timer = threading.Timer(min(self.timeout, threading.TIMEOUT_MAX), expire)
        self.running.add(process)
        if self.is_stopped:
            kill(process)
        timer.start()
        with process:
            try:
                answer = process.stdout.read(LONGEST_ANSWER) if process.stdout else b""
                if len(answer) == LONGEST_ANSWER:
                    raise MemlintError("its answer has no end")
                process.wait()
            finally:
                timer.cancel()
                kill(process)
                self.running.discard(process)
        if expired.is_set():
            raise MemlintError(f"it gave no answer in {self.timeout} seconds (see --judge-timeout)")
        return answer

    def ask(self, prompt: str) -> str:
        with (
            tempfile.TemporaryDirectory(prefix="memlint-", ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as complaints,
        ):
            given.write(prompt.encode(errors="replace"))
            given.seek(0)
            process = self.start(Path(folder), given, complaints)
            answer = self.wait(process)
            complaints.seek(0)
            complaint = complaints.read(COMPLAINT_READ) or answer[:COMPLAINT_READ]
        if process.returncode:
            said = clipped(masked(complaint.decode(errors="replace")), COMPLAINT_SHOWN)
            raise MemlintError(f"it exited with status {process.returncode}: {said}".removesuffix(": "))
        return answer.decode(errors="replace")
