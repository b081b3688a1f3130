"""Runs the judge that the user named."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

from memlint.judge.presets import FOLDER, Program
from memlint.language.secrets import masked
from memlint.model import Environment, MemlintError
from memlint.programs import SHELL_VARIABLES, program_path
from memlint.text import clipped

LONGEST_ANSWER = 2 * 1024 * 1024
COMPLAINT_READ, COMPLAINT_SHOWN = 4000, 300  # characters of what a failing judge printed


def kill(process: subprocess.Popen[bytes]) -> None:
    """With all that it started, or a child would keep the pipe open."""
    with suppress(OSError):
        if sys.platform == "win32":
            if taskkill := program_path("taskkill", os.environ):
                subprocess.run([taskkill, "/F", "/T", "/PID", str(process.pid)], capture_output=True)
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

    def start(self, folder: Path, prompt: IO[bytes], complaints: IO[bytes]) -> subprocess.Popen[bytes]:
        command = self.program.command
        if not isinstance(command, str):
            path = program_path(command[0], self.env.variables)
            if not path:
                raise MemlintError(f"`{command[0]}` is not on the PATH")
            command = (path, *command[1:])
        for name, text in self.program.files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        variables = {name: value.replace(FOLDER, str(folder)) for name, value in self.program.variables.items()}
        return subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=self.env.cwd if isinstance(command, str) else folder,
            env={**self.env.variables, **SHELL_VARIABLES, **variables},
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
