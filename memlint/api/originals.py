"""Shows memlint a note as it was before a write, so that what the write left alone keeps its age."""

from typing import Unpack

from memlint.api.options import Options, StrPath
from memlint.api.project import open_project
from memlint.engine.linter import prepare
from memlint.storage.files import real
from memlint.stores.documents import remember_earlier_text


def remember_original(path: StrPath, text: str, **options: Unpack[Options]) -> None:
    """Call it before the written file is checked."""
    project = open_project(options)
    linter = prepare(project.settings, project.env)
    file = real(project.env.cwd / path)
    for store in project.stores(file):
        remember_earlier_text(store, file, text, linter.languages, project.env)
