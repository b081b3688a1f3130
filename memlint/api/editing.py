"""An editor gets the findings in a file as it is on screen, and the edits that deal with each."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.api.applying import Examination
from memlint.api.options import Options
from memlint.api.project import Project, open_project
from memlint.fixes.edits import Edit, Fix, closed, edited, line_end_of
from memlint.fixes.fixers import fix_for
from memlint.model import Finding, Location, Store
from memlint.stores.overlay import find_with_overlay
from memlint.stores.selection import with_memory
from memlint.stores.sharing import files_of
from memlint.tree.nodes import Document


class Action(NamedTuple):
    title: str
    texts: Mapping[Path, tuple[str, str]]  # Each file has its text before and after, unmasked, so never print these.
    is_fix: bool


class OpenFile:
    """The file is checked once. `overlay` has the text of every file that is open, by its real path."""

    def __init__(self, path: Path, overlay: Mapping[Path, str], **options: Unpack[Options]) -> None:
        project = open_project(options)
        stores = stores_holding(path, overlay, project)
        self.path, self.memory = path, Examination(project, stores) if stores else None
        self.findings = self.memory.report.findings if self.memory else ()

    def side_of(self, finding: Finding) -> Location:
        return next(side for side in finding.sides if side.path == self.path)

    def actions_for(self, finding: Finding) -> Iterator[Action]:
        """A fix that creates or removes a file is left to `memlint --fix`, which can take it back."""
        context = self.memory and self.memory.contexts[finding.store]
        if not context:
            return
        fix = fix_for(context, finding) if finding.fix and finding.fix.safety == "safe" else None
        silencers = suppression_edits(context.files[self.path], self.side_of(finding), finding.rule)
        for one in (fix, *(Fix(f"silence {finding.rule} {where}", (edit,)) for where, edit in silencers)):
            if one and not one.created and not one.removed:
                before = {edit.path: context.files[edit.path].source.text for edit in one.edits}
                after = {path: edited(before[path], (e for e in one.edits if e.path == path)) for path in before}
                yield Action(f"memlint: {one.description}", {p: (before[p], after[p]) for p in before}, one is fix)


def stores_holding(path: Path, overlay: Mapping[Path, str], project: Project) -> list[Store]:
    """The project's stores come first. `check` takes any named file for a note, but an editor opens all kinds."""
    for named in ([], [path]):
        found = with_memory(find_with_overlay(named, overlay, project.env, project.settings.limits))
        holders = [store for store in found if path in files_of([store]) and not (named and store.path == path)]
        if holders:
            return [store._replace(only=frozenset({path})) for store in holders]
    return []


def suppression_edits(doc: Document, side: Location, rule: str) -> Iterator[tuple[str, Edit]]:
    text, newline = closed(doc.source.text), line_end_of(doc.source.text)
    line_end = len(text[: max(side.start, text.find("\n", side.start))].rstrip("\r"))
    # In frontmatter or in code, a comment would be part of the text.
    if side.start >= doc.body and not doc.is_code(line_end):
        yield "on this line", Edit(side.path, line_end, line_end, f" <!-- memlint-disable-line {rule} -->")
    yield "in this file", Edit(side.path, len(text), len(text), f"{newline}<!-- memlint-disable {rule} -->{newline}")
