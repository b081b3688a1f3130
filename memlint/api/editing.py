"""For an editor: the findings in a file as it is on screen, and the edits that deal with each."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, Unpack

from memlint.api.options import Options
from memlint.api.pipeline import examine
from memlint.api.project import open_project
from memlint.engine.linter import prepare
from memlint.fixes.context import FixContext
from memlint.fixes.edits import Edit, closed, edited, line_end_of
from memlint.fixes.offers import fix_for
from memlint.model import Environment, Finding, Location, Settings, Store
from memlint.stores.overlay import find_with_overlay
from memlint.stores.selection import with_memory
from memlint.stores.sharing import files_of
from memlint.tree.nodes import Document


class Action(NamedTuple):
    title: str
    texts: Mapping[Path, tuple[str, str]]  # each file before and after. Secrets are not masked, so never print these
    is_fix: bool


class OpenFile:
    """One check of a file. `overlay` has the text of every file that is open, by its real path."""

    def __init__(self, path: Path, overlay: Mapping[Path, str], **options: Unpack[Options]) -> None:
        env, settings, _ = open_project(options)
        self.path = path
        self.findings: tuple[Finding, ...] = ()
        if stores := stores_holding(path, overlay, env, settings):
            linter = prepare(settings, env)
            parsed_stores, report = examine(linter, stores)
            self.contexts = {store.source.path: FixContext(store, linter) for store in parsed_stores}
            self.findings = report.findings

    def side_of(self, finding: Finding) -> Location:
        return next(side for side in (finding.location, *finding.related) if side.path == self.path)

    def actions_for(self, finding: Finding) -> Iterator[Action]:
        """A fix that creates or removes a file is left to `memlint --fix`, which can take it back."""
        context = self.contexts[finding.store]
        docs = {doc.path: doc for doc in (*context.store.memory, *context.store.instructions)}

        def action(title: str, edits: tuple[Edit, ...], is_fix: bool) -> Action:
            before = {edit.path: docs[edit.path].source.text for edit in edits}
            texts = {
                path: (text, edited(text, [edit for edit in edits if edit.path == path]))
                for path, text in before.items()
            }
            return Action(title, texts, is_fix)

        fix = fix_for(context, finding)
        if fix and fix.safety == "safe" and not fix.created and not fix.removed:
            yield action(f"memlint: {fix.description}", fix.edits, True)
        for where, edit in suppression_edits(docs[self.path], self.side_of(finding), finding.rule):
            yield action(f"memlint: silence {finding.rule} {where}", (edit,), False)


def stores_holding(path: Path, overlay: Mapping[Path, str], env: Environment, settings: Settings) -> list[Store]:
    """The project's own, or else another's. `check` takes any named file for a note, but an editor opens all kinds."""
    for named in ([], [path]):
        found = with_memory(find_with_overlay(named, overlay, env, settings.limits))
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
