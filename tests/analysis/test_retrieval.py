from datetime import date

import pytest
from conftest import TODAY, note

from memlint.analysis.retrieval import Retriever
from memlint.engine.linter import context_for, prepare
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
    [store] = linter.library.open(find_stores([project.store], env, linter.settings.limits))
    return context_for(linter, store).shared(Retriever)


def bags_of(retriever, name):
    [passages] = [passages for path, passages in retriever.by_file.items() if path.name == name]
    return [passage.bag for passage in passages]


def found_elsewhere(retriever, name, bags):
    others = (passage for passage, _ in retriever.search(bags) if passage.doc.path.name != name)
    return [passage.doc.text[passage.start : passage.end] for passage in others]


def test_a_passage_brings_the_passage_of_another_file_that_bears_on_it(retriever):
    texts = found_elsewhere(retriever, "tickets.md", bags_of(retriever, "tickets.md")[:1])
    assert texts[0] == "A held seat is never released; `HOLD_MINUTES` is unused."


def test_a_whole_note_brings_instructions_too(retriever):
    texts = found_elsewhere(retriever, "tickets.md", bags_of(retriever, "tickets.md"))
    assert "Price cabins by deck and by window." in texts
    assert not any("galley" in text for text in texts)


def test_the_subject_of_a_commit_brings_a_passage(retriever):
    def search(subject):
        return retriever.search([retriever.read_subject(retriever.commits[0]._replace(subject=subject))])

    assert search("Soup is on the galley menu all winter.")[0][0].doc.source.name == "menu.md"
    assert search("") == []


def test_commits_are_ranked_by_their_subjects(project):
    project.notes(NOTES)
    project.commit("2026-03-01")
    for subject in ("Release held seats at once", "Paint the galley"):
        project.git("commit", "-q", "--allow-empty", "-m", subject)
    retriever = retriever_of(project)
    commits = retriever.search_commits(bags_of(retriever, "tickets.md"))
    assert [commit.subject for commit in commits] == ["Release held seats at once"]
