from datetime import date

import pytest
from conftest import TODAY, note

from memlint.analysis.retrieval import Retriever
from memlint.engine.linter import context_for, parse_stores, prepare
from memlint.model import Environment, Settings
from memlint.stores.discover import find_stores

FERRY = "Ferry tickets are held for `HOLD_MINUTES` before the seat is released."
NOTES = {
    "tickets.md": note(f"{FERRY}\n\nCabins are sold by deck.", "Tickets"),
    "holds.md": note("The harbour office opens at six.\n\nA held seat is never released; `HOLD_MINUTES` is unused."),
    "menu.md": note("The galley menu changes with the season."),
}


@pytest.fixture
def retriever(project):
    project.notes(NOTES)
    project.write("CLAUDE.md", "- Price cabins by deck and by window.\n- Write dates with the year first.\n")
    project.commit()
    return retriever_of(project)


def retriever_of(project):
    env = Environment(project.root, project.home, project.env, date.fromisoformat(TODAY))
    linter = prepare(Settings(cache=False), env)
    [store] = parse_stores(linter, find_stores([project.store], env, linter.settings.limits))
    return context_for(linter, store).shared(Retriever)


def document(retriever, name):
    return next(doc for doc in retriever.context.store.notes if doc.source.name == name)


def test_a_span_brings_the_passage_of_another_file_that_bears_on_it(retriever):
    doc = document(retriever, "tickets.md")
    start = doc.text.index(FERRY)
    matches = retriever.related(doc, start, start + len(FERRY))
    assert matches[0].passage.text == "A held seat is never released; `HOLD_MINUTES` is unused."
    assert all(match.passage.doc is not doc for match in matches)


def test_a_whole_note_brings_instructions_too(retriever):
    texts = [match.passage.text for match in retriever.related(document(retriever, "tickets.md"))]
    assert "Price cabins by deck and by window." in texts
    assert not any("galley" in text for text in texts)


def test_text_that_is_in_no_file(retriever):
    [match] = retriever.related_to_text("Soup is on the galley menu all winter.", limit=1)
    assert match.passage.doc.source.name == "menu.md"
    assert retriever.related_to_text("") == []


def test_commits_are_ranked_by_their_subjects(project):
    project.notes(NOTES)
    project.commit("2026-03-01")
    for subject, day in (("Sell cabins by deck", "2026-02-01"), ("Release held seats at once", "2026-04-01")):
        project.git("commit", "-q", "--allow-empty", "-m", subject, day=day)
    retriever = retriever_of(project)
    commits = retriever.later_commits(document(retriever, "tickets.md"), since=date(2026, 3, 1))
    assert [commit.subject for commit in commits] == ["Release held seats at once"]
