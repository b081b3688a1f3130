"""Where the records of ages are. A cached report depends on those files, so this imports next to nothing."""

from hashlib import blake2b
from pathlib import Path

from memlint.model import Environment
from memlint.storage.state import state_folder


def hash_text(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()


def ages_folder(env: Environment) -> Path:
    return state_folder(env) / "ages"


def record_path(store: Path, env: Environment) -> Path:
    return ages_folder(env) / f"{hash_text(str(store))}.json"
