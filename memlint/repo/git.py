"""Runs git, read-only and offline."""

import os
from pathlib import Path

from memlint.model import Environment, MemlintError
from memlint.programs import program_path

# A commit hook inherits these, and they would make git read the wrong repository anywhere else.
REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_PREFIX")
# Git hands these to its hooks too, and each changes which files a pathspec of ours would match.
PATHSPEC_VARIABLES = tuple(f"GIT_{mode}_PATHSPECS" for mode in ("LITERAL", "GLOB", "NOGLOB", "ICASE"))
QUIET = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_TERMINAL_PROMPT": "0", "LC_ALL": "C"}
TIMEOUT = 120
CONFIG = ("core.quotePath=false", "core.fsmonitor=false", "log.showSignature=false", "protocol.allow=never")
NOTHING_MATCHED = 1  # the status of git's search commands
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


def run_git(root: Path, env: Environment, *args: str, stdin: str = "") -> str:
    """What git prints. Raises GitError when it is not installed or refuses."""
    import subprocess

    dropped = (*REPOSITORY_VARIABLES, *PATHSPEC_VARIABLES)
    variables = {key: value for key, value in env.variables.items() if key not in dropped}
    if not (program := program_path("git", variables)):
        raise GitError("git is not installed, or not on the PATH")
    command = [program, *(word for setting in CONFIG for word in ("-c", setting)), *args]
    try:
        done = subprocess.run(
            command, cwd=root, env=variables | QUIET, input=os.fsencode(stdin), capture_output=True, timeout=TIMEOUT
        )
    except subprocess.TimeoutExpired:
        raise MemlintError(f"`git {args[0]}` in {root} gave no answer in {TIMEOUT} seconds") from None
    except OSError as error:
        raise GitError(f"git cannot be started: {error.strerror}") from None
    if done.returncode not in (0, NOTHING_MATCHED):
        raise GitError(explain_refusal(done.stderr.decode(errors="replace")))
    return done.stdout.decode(errors="surrogateescape")


def git(root: Path, env: Environment, *args: str, stdin: str = "") -> str | None:
    """What git prints, or None when it fails. The report names the cause once, when the documents are dated."""
    try:
        return run_git(root, env, *args, stdin=stdin)
    except GitError:
        return None


def checkout_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that has a `.git`."""
    return next((folder for folder in (path, *path.parents) if os.path.lexists(os.path.join(folder, ".git"))), None)
