"""Runs git, read-only and offline."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from memlint.model import Environment, MemlintError
from memlint.programs import program_path

if TYPE_CHECKING:
    from subprocess import Popen

# A commit hook inherits these, and they would make git read the wrong repository anywhere else.
REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_PREFIX")
# Git hands these to its hooks too, and each changes which files a pathspec of ours would match.
PATHSPEC_VARIABLES = tuple(f"GIT_{mode}_PATHSPECS" for mode in ("LITERAL", "GLOB", "NOGLOB", "ICASE"))
QUIET = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
TIMEOUT = 120
# Before 2.36, git would take `core.fsmonitor=false` for the name of a program to run.
CONFIG = ("core.quotePath=false", "core.fsmonitor=", "log.showSignature=false", "protocol.allow=never")
# Only these commands say "there is none" by their status. From any other, that status is a failure.
SEARCHES, NOTHING_MATCHED = ("check-ignore", "config", "rev-parse"), 1
# Git refuses such a repository because its config can name programs to run. Whether to trust it is for the user to say.
DUBIOUS = (
    "git refuses it for its dubious ownership; if you trust it, run `git config --global --add safe.directory` on it"
)
PARTIAL = "it is a partial clone that lacks old files; clone it without `--filter`"


class GitError(Exception):
    """Why git gave no answer about a repository, in words for the user."""


def explain_refusal(complaint: str) -> str:
    if "dubious ownership" in complaint or "unsafe repository" in complaint:
        return DUBIOUS
    if "promisor remote" in complaint or "lazy fetching disabled" in complaint:
        return PARTIAL
    last_line = complaint.strip().rpartition("\n")[2]
    return f"git says: {last_line.removeprefix('fatal: ') or 'nothing, and fails'}"


def start_git(root: Path, env: Environment, *args: str) -> "Popen[bytes]":
    from subprocess import PIPE, Popen

    dropped = (*REPOSITORY_VARIABLES, *PATHSPEC_VARIABLES)
    variables = {key: value for key, value in env.variables.items() if key not in dropped}
    if not (program := program_path("git", variables)):
        raise GitError("git is not installed, or not on the PATH")
    command = [program, *(word for setting in CONFIG for word in ("-c", setting)), *args]
    try:
        return Popen(command, cwd=root, env=variables | QUIET, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    except OSError as error:
        raise GitError(f"git cannot be started: {error.strerror}") from None


def run_git(root: Path, env: Environment, *args: str, stdin: str = "") -> str:
    """This gives what git prints, and raises GitError when git is not installed or fails."""
    from subprocess import TimeoutExpired

    with start_git(root, env, *args) as process:
        try:
            output, complaint = process.communicate(os.fsencode(stdin), TIMEOUT)
        except TimeoutExpired:
            process.kill()
            raise MemlintError(f"`git {args[0]}` in {root} gave no answer in {TIMEOUT} seconds") from None
    has_complained = b"error:" in complaint or b"fatal:" in complaint
    found_nothing = args[0] in SEARCHES and process.returncode == NOTHING_MATCHED and not has_complained
    if process.returncode and not found_nothing:
        raise GitError(explain_refusal(complaint.decode(errors="replace")))
    return output.decode(errors="surrogateescape")


class BlobReader:
    """One git process serves all the blobs that are asked for, since starting one takes longer than most reads."""

    def __init__(self, root: Path, env: Environment) -> None:
        self.root, self.env = root, env
        self.processes: dict[int, Popen[bytes]] = {}  # A fork starts a process of its own.

    def read(self, blob: str) -> bytes | None:
        if os.getpid() not in self.processes:
            self.processes[os.getpid()] = start_git(self.root, self.env, "cat-file", "--batch=%(objectsize)")
        process = self.processes[os.getpid()]
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):
            os.write(process.stdin.fileno(), os.fsencode(blob) + b"\n")
        if not (header := process.stdout.readline()):
            raise GitError(explain_refusal(self.close()))
        if not header.strip().isdigit():
            return None
        content = process.stdout.read(int(header) + 1)  # A line end follows the blob.
        if len(content) <= int(header):
            raise GitError(explain_refusal(self.close()))
        return content[:-1]

    def close(self) -> str:
        """This gives any complaint that git has made."""
        if not (process := self.processes.pop(os.getpid(), None)):
            return ""
        process.kill()
        return process.communicate()[1].decode(errors="replace")

    def __del__(self) -> None:
        self.close()


def list_ignored(root: Path, env: Environment, paths: Collection[str]) -> set[str]:
    # `./` keeps a name that starts with a colon from being read as a pattern.
    asked = "".join(f"./{path}\0" for path in paths)
    listed = run_git(root, env, "check-ignore", "-z", "--stdin", stdin=asked) if asked else ""
    return {path.removeprefix("./") for path in listed.split("\0")[:-1]}


def list_git_files(root: Path, env: Environment, *options: str) -> list[str]:
    """The options are those of `git ls-files`. Without any, these are the files that git tracks under the folder."""
    return run_git(root, env, "ls-files", "-z", *options).split("\0")[:-1]


def checkout_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that has a `.git`."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(os.path.join(folder, ".git"))), None)
