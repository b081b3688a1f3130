"""memlint is on no package index, so another machine installs it from a git repository."""

import json
import re
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

from memlint.model import Environment, MemlintError
from memlint.repo.git import GitError, run_git
from memlint.storage.files import real

DISTRIBUTION = "agent-memlint"
ASK = "pass --source with the git URL of memlint's repository"
# These go into YAML and shell lines, so they may hold nothing that means something there.
PLAIN_URL = r"(?:https?|ssh|git)://[A-Za-z0-9][A-Za-z0-9._~:/@%+-]*"
PLAIN_REV = r"[A-Za-z0-9][A-Za-z0-9._/+-]*"
SCP = r"([\w.-]+@)?([\w.-]{2,}):(?!//)/?(.+)"


class Origin(NamedTuple):
    where: str  # a URL without credentials, or the path of a clone
    rev: str

    @property
    def is_local(self) -> bool:
        return not re.fullmatch(PLAIN_URL, self.where)

    @property
    def requirement(self) -> str:
        return f"{DISTRIBUTION} @ git+{Path(self.where).as_uri() if self.is_local else self.where}@{self.rev}"

    @property
    def notes(self) -> tuple[str, ...]:
        said = f"memlint will be installed from {self.where} at {self.rev}; --source and --rev change that."
        if self.is_local:
            return said, "That is a folder on this machine, so other machines cannot install from it."
        return said, "Whatever installs it needs read access to that repository, and that revision must be pushed."


def clean_address(address: str, base: Path) -> str:
    """A URL loses its credentials. An error never repeats the address, which may hold some."""
    address = address.strip().removeprefix("git+")
    if scp := re.fullmatch(SCP, address):
        address = f"ssh://{scp[1] or ''}{scp[2]}/{scp[3]}"
    try:
        parts = urlsplit(address)
    except ValueError:
        raise MemlintError(f"the address of memlint's repository is not a valid URL; {ASK}") from None
    if "://" not in address or parts.scheme == "file":
        return str(real(base / (url2pathname(parts.path) if parts.scheme == "file" else address)))
    # Over HTTP a token often stands where the user's name would.
    user = f"{parts.username}@" if parts.scheme == "ssh" and parts.username else ""
    url = f"{parts.scheme}://{user}{parts.netloc.rpartition('@')[2]}{parts.path}"
    if not re.fullmatch(PLAIN_URL, url) or "@" in parts.path:
        raise MemlintError(f"the address of memlint's repository is not a plain git URL; {ASK}, and --rev apart")
    return url


def ask_git(clone: Path, env: Environment, *question: str) -> str:
    is_repository = (clone / ".git").exists() or (clone / "HEAD").is_file()
    try:
        return run_git(clone, env, *question).strip() if is_repository else ""
    except GitError:
        return ""


def head_of(clone: Path, env: Environment) -> str:
    return ask_git(clone, env, "rev-parse", "--verify", "--quiet", "HEAD")


def find_own_origin(env: Environment) -> Origin | None:
    """Installers keep a record of a direct URL (PEP 610). For a clone, its remote is what others can reach."""
    try:
        record = json.loads(metadata.distribution(DISTRIBUTION).read_text("direct_url.json") or "")
        url, vcs = record["url"], record.get("vcs_info", {})
    except (metadata.PackageNotFoundError, ValueError, KeyError, TypeError):
        return None
    if vcs.get("vcs") != "git" and "dir_info" not in record:
        return None
    found = Origin(clean_address(url, env.cwd), vcs.get("commit_id", ""))
    if not found.is_local:
        return found
    clone = Path(found.where)
    if not (head := head_of(clone, env)):
        return None
    address = ask_git(clone, env, "config", "--get", "remote.origin.url")
    remote = Origin(clean_address(address, clone), found.rev or head)
    return remote._replace(where=found.where) if remote.is_local else remote


def find_origin(source: str | None, rev: str | None, env: Environment, for_ci: bool) -> Origin:
    if source:
        found = Origin(clean_address(source, env.cwd), "")
        if found.is_local:
            if not (head := head_of(Path(found.where), env)):
                raise MemlintError("--source is neither a git URL nor a clone with a commit")
            found = found._replace(rev=head)
        elif not rev and (own := find_own_origin(env)):
            found = found._replace(rev=own.rev)
    elif not (own := find_own_origin(env)):
        raise MemlintError(f"this memlint was not installed from a git URL or a clone; {ASK}, and --rev")
    elif own.is_local and for_ci:
        raise MemlintError(f"this memlint came from {own.where}, which has no remote that CI could reach; {ASK}")
    else:
        found = own
    if not re.fullmatch(PLAIN_REV, rev or found.rev):
        raise MemlintError("pass --rev with the tag or commit of memlint to install")
    return found._replace(rev=rev or found.rev)
