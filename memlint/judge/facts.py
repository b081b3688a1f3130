"""This module tells a judge, in plain lines, what the repository shows of the things that some sentences name."""

from collections.abc import Collection, Iterator, Sequence

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.absences import find_gone
from memlint.analysis.subjects.versions import find_named_versions, list_pins, read_setting
from memlint.repo.reader import Repo
from memlint.tree.citations import Citation
from memlint.tree.nodes import Sentence

Cited = Sequence[tuple[Sentence, Citation]]


def describe_removals(repo: Repo, citations: Cited) -> Iterator[str]:
    for kind in dict.fromkeys(cited.kind for _, cited in citations):
        names = dict.fromkeys(cited.name for _, cited in citations if cited.kind == kind)
        gone = find_gone(repo, kind, names)
        for name in (name for name in names if name in gone):
            fate = f"became {gone[name].successor}" if gone[name].successor else "was removed"
            yield f"{name} {fate} in {gone[name].source}"


def describe_new_values(repo: Repo, citations: Cited) -> Iterator[str]:
    settings = [setting for sentence, cited in citations if (setting := read_setting(sentence, cited))]
    for setting, change in repo.code.find_new_values(settings).items():
        yield f"{setting.partition('=')[0]} is {change.successor} in {change.path}, after {change.source}"


def describe_pins(context: CheckContext, sentence: Sentence) -> Iterator[str]:
    pins = context.shared(list_pins)
    for package, _, _ in find_named_versions(context, sentence) if pins else ():
        yield from (f"{pin.manifest} has {package} {pin.version}" for pin in pins[package] if not pin.ended)


def list_facts(context: CheckContext, sentences: Collection[Sentence]) -> list[str]:
    """If git fails, the judge gets the facts that were found until then."""
    facts: list[str] = []
    if repo := context.repo:
        citations = [one for one in context.citations if one[0] in sentences]
        with repo.noting_failure():
            facts += describe_removals(repo, citations)
            facts += describe_new_values(repo, citations)
            for sentence in (one for doc in context.project_files for one in doc.sentences if one in sentences):
                facts += describe_pins(context, sentence)
    return list(map(context.store.mask, facts))
