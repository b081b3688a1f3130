"""Shows memlint a note as it was before a write, so that what the write left alone keeps its age."""

from typing import Unpack

from memlint.api.options import Options, StrPath, environment, settings_for
from memlint.engine.linter import prepare
from memlint.storage.files import real
from memlint.stores.discover import find_stores
from memlint.stores.documents import remember_earlier_text


def remember_original(path: StrPath, text: str, **options: Unpack[Options]) -> None:
    """Call it before the written file is checked."""
    env = environment(options)
    linter = prepare(settings_for(env, options), env)
    file = real(env.cwd / path)
    for store in find_stores([file], env, linter.settings.limits):
        remember_earlier_text(store, file, text, linter.languages, env)
