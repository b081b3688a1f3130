"""memlint is on no package index, so another machine installs it from a git repository."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.request import url2pathname

from memlint.model import Environment, MemlintError
from memlint.repo.git import GitError, run_git
from memlint.storage.files import real

DISTRIBUTION = "agent-memlint"
ASK = "pass --source with the git URL of memlint's repository"
# These go into YAML and shell lines, so they may hold nothing that means something there.
PLAIN_URL = r"(?a)(?:(?:https?|git)://\w|ssh://(?:\w[\w.-]*@)?\w|file:///)[\w.~:/%+-]*"
PLAIN_REV = r"[A-Za-z0-9][A-Za-z0-9._/+-]*"
SCP = r"([\w.-]+@)?([\w.-]{2,}):(?!//)/?(.+)"
# Over HTTP a token often stands where the user's name would, so only SSH keeps that name.
CREDENTIALS = r"(?<!^ssh://)(?<=://)[^/]*@|:[^/]*(?=@)"
HEAD = ("rev-parse", "--verify", "--quiet", "HEAD")


class Origin(NamedTuple):
    url: str  # without credentials
    rev: str

    @property
    def is_local(self) -> bool:
        return self.url.startswith("file:")

    @property
    def requirement(self) -> str:
        return f"{DISTRIBUTION} @ git+{self.url}@{self.rev}"

    @property
    def notes(self) -> tuple[str, ...]:
        said = f"memlint will be installed from {self.url} at {self.rev}; --source and --rev change that."
        if self.is_local:
            return said, "That is a folder on this machine, so other machines cannot install from it."
        return said, "Whatever installs it needs read access to that repository, and that revision must be pushed."


def clean_address(address: str, base: Path) -> str:
    """An address becomes a URL without credentials. An error never repeats the address, which may hold some."""
    address = address.strip().removeprefix("git+")
    if scp := re.fullmatch(SCP, address):
        address = f"ssh://{scp[1] or ''}{scp[2]}/{scp[3]}"
    url = re.sub(CREDENTIALS, "", address) if "://" in address else real(base / address).as_uri()
    if not re.fullmatch(PLAIN_URL, url):
        raise MemlintError(f"the address of memlint's repository is not a plain git URL; {ASK}, and --rev apart")
    return url


def ask_clone(url: str, env: Environment, *question: str) -> str:
    """The answer is empty unless the URL is that of a clone on this machine."""
    clone = Path(url2pathname(url.removeprefix("file://")))
    try:
        return run_git(clone, env, *question).strip() if url.startswith("file:") and (clone / ".git").exists() else ""
    except GitError:
        return ""


def find_own_origin(env: Environment) -> Origin:
    """Installers keep a record of a direct URL (PEP 610). For a clone, its remote is what others can reach."""
    try:
        record = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "")
        url, commit = clean_address(record["url"], env.cwd), record.get("vcs_info", {}).get("commit_id")
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return Origin("", "")
    remote = ask_clone(url, env, "config", "--get", "remote.origin.url")
    is_elsewhere = "://" in remote or re.fullmatch(SCP, remote)
    return Origin(clean_address(remote, env.cwd) if is_elsewhere else url, commit or ask_clone(url, env, *HEAD))


def find_origin(source: str | None, rev: str | None, env: Environment, for_ci: bool) -> Origin:
    if source:
        url = clean_address(source, env.cwd)
        found = Origin(url, rev or ask_clone(url, env, *HEAD) or find_own_origin(env).rev)
        if found.is_local and not ask_clone(url, env, *HEAD):
            raise MemlintError("--source is neither a git URL nor a clone with a commit")
    elif not (own := find_own_origin(env)).rev:
        raise MemlintError(f"this memlint was not installed from a git URL or a clone; {ASK}, and --rev")
    elif own.is_local and for_ci:
        raise MemlintError(f"this memlint came from {own.url}, which has no remote that CI could reach; {ASK}")
    else:
        found = Origin(own.url, rev or own.rev)
    if not re.fullmatch(PLAIN_REV, found.rev):
        raise MemlintError("pass --rev with the tag or commit of memlint to install")
    return found
