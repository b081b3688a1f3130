"""This module runs the judge that the user named."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

import yaml

from memlint.language.masking import masked
from memlint.model import Environment, MemlintError
from memlint.programs import SHELL_VARIABLES, program_path
from memlint.text import clipped

PRESETS = yaml.safe_load(Path(__file__).with_name("presets.yaml").read_bytes())
LONGEST_ANSWER, COMPLAINT_READ, COMPLAINT_SHOWN = 2 * 1024 * 1024, 4000, 300  # bytes
POLL = 0.02  # seconds between two looks at a running judge
ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]


class JudgeProgram(NamedTuple):
    command: str | Sequence[str]  # a line for the shell, or the words of a preset
    variables: Mapping[str, str] = {}
    files: Mapping[str, str] = {}  # written into its folder
    jobs: int = 4
    room: int = 220_000  # bytes of one question

    def locate(self, env: Environment) -> str | Sequence[str]:
        """A preset's command gets the whole path of its program."""
        if isinstance(self.command, str):
            return self.command
        if not (path := program_path(self.command[0], env.variables)):
            raise MemlintError(f"`{self.command[0]}` is not on the PATH")
        return path, *self.command[1:]


def find_program(name: str) -> JudgeProgram:
    """The name is PRESET, PRESET:MODEL or a shell command."""
    preset, _, model = name.strip().partition(":")
    if preset in PRESETS:
        program = JudgeProgram(**PRESETS[preset])
        return program._replace(command=(*program.command, f"--model={model}")) if model else program
    if preset == "ollama":
        if not model:
            raise MemlintError("name the model: --judge ollama:MODEL")
        # Its server answers one question at a time, and a local model has a short context.
        script = str(Path(__file__).with_name("ollama.py"))
        return JudgeProgram((sys.executable, "-I", script, model), jobs=1, room=60_000)
    if preset == "codex":
        raise MemlintError("codex has no preset, since it keeps tools; use claude, gemini, ollama:MODEL or a command")
    return JudgeProgram(name)


def kill(process: subprocess.Popen[bytes]) -> None:
    """All that the process has started ends with it."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif taskkill := program_path("taskkill", os.environ):
            subprocess.run([taskkill, "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.wait()


class JudgeRunner:
    """Several threads may call `ask` at once. Each ends its own judge once `is_stopped` is set."""

    def __init__(self, program: JudgeProgram, timeout: int, env: Environment) -> None:
        self.program, self.timeout, self.env, self.is_stopped = program, timeout, env, False

    @contextmanager
    def open_pool(self, jobs: int) -> Iterator[ThreadPoolExecutor]:
        """No judge outlives the pool. Each has its own process group, which a signal to this program would miss."""
        # A signal that the caller handles or ignores is left so.
        may_handle = threading.current_thread() is threading.main_thread()
        fatal = [number for number in ENDING_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
        for number in fatal:
            signal.signal(number, lambda number, frame: sys.exit(128 + number))
        pool = ThreadPoolExecutor(jobs or self.program.jobs)
        try:
            yield pool
        finally:
            self.is_stopped = True
            pool.shutdown(cancel_futures=True)
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)

    def run(self, folder: str, prompt: IO[bytes], answer: IO[bytes], errors: IO[bytes]) -> int:
        command, deadline = self.program.locate(self.env), time.monotonic() + self.timeout
        cwd = self.env.cwd if isinstance(command, str) else folder
        for name, text in self.program.files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text, encoding="utf-8")
        own = {name: value.format(folder=folder) for name, value in self.program.variables.items()}
        env, shell = {**self.env.variables, **SHELL_VARIABLES, **own}, isinstance(command, str)
        process = subprocess.Popen(
            command, stdin=prompt, stdout=answer, stderr=errors, shell=shell, cwd=cwd, env=env, start_new_session=True
        )
        try:
            while process.poll() is None and not self.is_stopped:
                if os.fstat(answer.fileno()).st_size > LONGEST_ANSWER:
                    raise MemlintError("its answer has no end")
                if time.monotonic() > deadline:
                    raise MemlintError(f"it gave no answer in {self.timeout} seconds (see --judge-timeout)")
                time.sleep(POLL)
        finally:
            kill(process)
        return process.returncode

    def ask(self, prompt: str) -> str:
        scratch = TemporaryDirectory(prefix="memlint-", ignore_cleanup_errors=True)
        with scratch as folder, TemporaryFile() as given, TemporaryFile() as answer, TemporaryFile() as errors:
            given.write(prompt.encode(errors="replace"))
            given.seek(0)
            status = self.run(folder, given, answer, errors)
            answer.seek(0)
            if status == 0:
                return answer.read(LONGEST_ANSWER).decode(errors="replace")
            errors.seek(0)
            complaint = errors.read(COMPLAINT_READ) or answer.read(COMPLAINT_READ)
        said = clipped(masked(complaint.decode(errors="replace")), COMPLAINT_SHOWN)
        raise MemlintError(f"it exited with status {status}: {said}".removesuffix(": "))
