"""This module runs the judge that the user named. Anybody may have written a note, so a preset runs without tools."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from memlint.language.masking import masked
from memlint.model import Environment, MemlintError
from memlint.programs import SHELL_VARIABLES, program_path
from memlint.text import clipped

LONGEST_ANSWER = 2 * 1024 * 1024  # bytes
COMPLAINT_READ, COMPLAINT_SHOWN = 4000, 300  # characters of what a failing judge printed
POLL = 0.02  # seconds between two looks at a running judge
ENDING_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")]

FOLDER = "{folder}"  # In a variable, this stands for the empty folder in which a preset runs.
SYSTEM_PROMPT = "You audit notes, and answer in JSON."
CLAUDE_ISOLATION = ("--safe-mode", "--no-session-persistence", "--strict-mcp-config", "--tools", "")
GEMINI_SETTINGS = {
    "tools": {"core": []},
    "privacy": {"usageStatisticsEnabled": False},
    "security": {"auth": {"selectedType": "gemini-api-key"}},
}


class JudgeProgram(NamedTuple):
    command: str | tuple[str, ...]  # a line for the shell, or the words of a preset
    variables: Mapping[str, str] = {}
    files: Mapping[str, str] = {}  # written into its folder
    jobs: int = 4
    room: int = 240_000  # bytes of one question


def find_program(name: str) -> JudgeProgram:
    """The name is PRESET, PRESET:MODEL or a shell command."""
    preset, _, model = name.strip().partition(":")
    model_flag = (f"--model={model}",) if model else ()
    if preset == "claude":
        words = ("claude", "-p", *CLAUDE_ISOLATION, "--system-prompt", SYSTEM_PROMPT, *model_flag)
        # Even without tools, the client would attach any file that the prompt names as @path.
        return JudgeProgram(words, {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"})
    if preset == "gemini":
        # No setting keeps the user's GEMINI.md out, so it gets a home of its own, and its key from the environment.
        variables = {"GEMINI_CLI_HOME": FOLDER, "GEMINI_SYSTEM_MD": "1"}
        files = {".gemini/settings.json": json.dumps(GEMINI_SETTINGS), ".gemini/system.md": SYSTEM_PROMPT}
        return JudgeProgram(("gemini", "--skip-trust", *model_flag), variables, files)
    if preset == "ollama":
        if not model:
            raise MemlintError("name the model: --judge ollama:MODEL")
        # Its server answers one question at a time, and a local model has a short context.
        script = str(Path(__file__).with_name("ollama.py"))
        return JudgeProgram((sys.executable, "-I", script, model), jobs=1, room=60_000)
    if preset == "codex":
        raise MemlintError(
            "codex has no preset: no flag takes all of its tools away, or keeps your AGENTS.md and skills out of the "
            "request. Use claude, gemini or ollama:MODEL, or give a whole command"
        )
    return JudgeProgram(name)


def kill(process: subprocess.Popen[bytes]) -> None:
    """All that the process has started ends with it."""
    with suppress(OSError):
        if sys.platform == "win32":
            if taskkill := program_path("taskkill", os.environ):
                subprocess.run([taskkill, "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def is_endless(answer: IO[bytes]) -> bool:
    return os.fstat(answer.fileno()).st_size > LONGEST_ANSWER


class JudgeRunner:
    """Several threads may call `ask` at once. Each ends its own judge once `is_stopped` is set."""

    def __init__(self, program: JudgeProgram, timeout: int, env: Environment) -> None:
        self.program, self.timeout, self.env = program, timeout, env
        self.is_stopped = False

    def exit_on_signal(self, number: int, frame: object) -> None:
        self.is_stopped = True
        sys.exit(128 + number)

    @contextmanager
    def open_pool(self, jobs: int) -> Iterator[ThreadPoolExecutor]:
        """No judge outlives the pool. Each has its own process group, which a signal to this program would miss."""
        # A signal that the caller handles or ignores is left so.
        may_handle = threading.current_thread() is threading.main_thread()
        fatal = [number for number in ENDING_SIGNALS if may_handle and signal.getsignal(number) == signal.SIG_DFL]
        for number in fatal:
            signal.signal(number, self.exit_on_signal)
        pool = ThreadPoolExecutor(jobs or self.program.jobs)
        try:
            yield pool
        finally:
            self.is_stopped = True
            pool.shutdown(cancel_futures=True)
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)

    def start(self, folder: Path, prompt: IO[bytes], answer: IO[bytes], errors: IO[bytes]) -> subprocess.Popen[bytes]:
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
            stdout=answer,
            stderr=errors,
            start_new_session=True,
        )

    def wait(self, process: subprocess.Popen[bytes], answer: IO[bytes]) -> None:
        started = time.monotonic()
        try:
            while process.poll() is None and not self.is_stopped and not is_endless(answer):
                if time.monotonic() - started > self.timeout:
                    raise MemlintError(f"it gave no answer in {self.timeout} seconds (see --judge-timeout)")
                time.sleep(POLL)
        finally:
            kill(process)
        if is_endless(answer):
            raise MemlintError("its answer has no end")

    def ask(self, prompt: str) -> str:
        with (
            tempfile.TemporaryDirectory(prefix="memlint-", ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as answer,
            tempfile.TemporaryFile() as errors,
        ):
            given.write(prompt.encode(errors="replace"))
            given.seek(0)
            process = self.start(Path(folder), given, answer, errors)
            self.wait(process, answer)
            answer.seek(0)
            if process.returncode == 0:
                return answer.read().decode(errors="replace")
            errors.seek(0)
            complaint = errors.read(COMPLAINT_READ) or answer.read(COMPLAINT_READ)
        said = clipped(masked(complaint.decode(errors="replace")), COMPLAINT_SHOWN)
        raise MemlintError(f"it exited with status {process.returncode}: {said}".removesuffix(": "))
