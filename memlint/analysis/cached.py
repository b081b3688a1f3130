"""Spares a check the files that have not changed since the last run, so that an edit costs what it touches.

The function that is handed in looks at one file, topic or statement. It takes a `TextContext`, so mypy keeps it from
looking at another file. Whatever else it needs goes in `args`, whose `repr` must be the same in every run.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import compress
from typing import TypeVar, TypeVarTuple

from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.topics import Topic
from memlint.model import Document, Statement

Part = TypeVar("Part", Document, Topic)
Result = TypeVar("Result")
Args = TypeVarTuple("Args")


def get_each(
    context: CheckContext,
    parts: Sequence[Part],
    work: Callable[[Part], Result],
    named: Callable[..., object],
    args: object,
) -> list[Result]:
    name = f"{named.__module__} {named.__qualname__} {args} {context.today}"
    return context.memo.get_each(name, [part.key for part in parts], parts, work)


def map_cached(
    context: CheckContext, parts: Sequence[Part], work: Callable[[TextContext, Part], Result]
) -> list[Result]:
    """What `work` gives for each file or topic. That must be made of Python's built-in types."""
    return get_each(context, parts, lambda part: work(context, part), work, ())


def find_cached(
    context: CheckContext,
    parts: Sequence[Part],
    find: Callable[[TextContext, Part, *Args], Iterable[Result]],
    *args: *Args,
) -> Iterator[Result]:
    """All that `find` yields for the files or topics. It is not asked again about those in which it found nothing."""

    def finds_anything(part: Part) -> bool:
        return any(True for _ in find(context, part, *args))

    for part in compress(parts, get_each(context, parts, finds_anything, find, args)):
        yield from find(context, part, *args)


def filter_cached(
    context: CheckContext, topics: Sequence[Topic], test: Callable[[TextContext, Topic, Statement], object]
) -> Iterator[tuple[Topic, Statement]]:
    """The statements that pass a test."""

    def list_passing(topic: Topic) -> list[int]:
        return [at for at, statement in enumerate(topic.statements) if test(context, topic, statement)]

    for topic, positions in zip(topics, get_each(context, topics, list_passing, test, ()), strict=True):
        for at in positions:
            yield topic, topic.statements[at]


def find_tagged(
    context: CheckContext,
    topics: Sequence[Topic],
    list_tags: Callable[[TextContext, Topic, Statement], Iterable[str]],
    wanted: Collection[str],
) -> Iterator[tuple[Topic, Statement]]:
    """The statements that have one of the wanted tags, such as a name that they cite."""

    def index_tags(topic: Topic) -> dict[str, list[int]]:
        positions: dict[str, list[int]] = {}
        for at, statement in enumerate(topic.statements):
            for tag in list_tags(context, topic, statement):
                positions.setdefault(tag, []).append(at)
        return positions

    if not wanted:
        return
    select = frozenset(wanted).intersection
    for topic, positions in zip(topics, get_each(context, topics, index_tags, list_tags, ()), strict=True):
        for at in sorted({at for tag in select(positions) for at in positions[tag]}):
            yield topic, topic.statements[at]
