"""Work that has no name but its description, and the commit that describes itself in the same words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile, pairwise, starmap, takewhile
from math import sqrt

from memlint.analysis.cached import filter_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.status import BOX, is_ticked
from memlint.analysis.subjects.history import (
    MOST_EVENTS,
    Claim,
    Event,
    Overtaken,
    commit_event,
    find_overtaken,
    passage_event,
)
from memlint.analysis.subjects.named_work import DONE, OPEN, ROUTINE
from memlint.analysis.subjects.passages import (
    OPEN_CUES,
    SUPPOSED,
    Passage,
    cues_around,
    day_of,
    find_main_language,
    is_affirmed,
    is_heading_or_lead_in,
    is_plain_statement,
    list_open_items,
    parse_subject,
    telling_topics,
    terms_of,
)
from memlint.analysis.topics import Topic, is_lasting, leads_of
from memlint.language.sentence import Cue, Sentence, Token
from memlint.model import Commit, Statement
from memlint.storage.memo import digest

UPKEEP = re.compile(r"chore[(:]|Merge ")  # a merge repeats the commits that it brings
# Words that say what state the work is in, and not what it is.
NOT_CONTENT = frozenset(("finished", "light-verb", "defect", "ticket", "pull-request", "stage", *OPEN_CUES))
NOT_DONE = SUPPOSED | {"negation", "absent", "defect", "partial", *OPEN_CUES}
MARKS = frozenset(("(", ")", ":", ";", "|", "—", "–", "→", "-", "--"))
# A commit may be the same work if it shares a phrase, and either several rare words or most of the item's title.
# A shared topic is not completion, so only a whole title on a later day is enough for a finding by default.
SEVERAL_WORDS, WEIGHT_OF_SEVERAL = 3, 1.5
MOST_OF_TITLE, WEIGHT_OF_TITLE = 0.66, 0.7
SHARE_OF_COMMIT = 0.3  # below it, the commit only mentions the thing
SHORTEST_TITLE = 2  # terms

Phrase = tuple[str, str]


def list_phrases(tokens: Sequence[Token]) -> set[Phrase]:
    """Each two terms that stand side by side."""
    content = [() if NOT_CONTENT & token.cues else token.terms for token in tokens]
    across = {(one[-1], other[0]) for one, other in pairwise(content) if one and other}
    return across.union(*(pairwise(token.terms) for token in tokens if "-" in token.text))


def find_title(tokens: Sequence[Token]) -> set[str]:
    """The words by which an item names its work, before it goes into detail."""
    named = dropwhile(lambda token: not token.terms or NOT_CONTENT & token.cues, tokens)
    return terms_of(list(takewhile(lambda token: token.text not in MARKS, named)), NOT_CONTENT)


def is_status(sentence: Sentence, cue: Cue) -> bool:
    """A word such as "pending" is a status when it stands alone. In "the pending orders" it is none."""
    neighbours = (*sentence.tokens[: cue.first][-1:], *sentence.tokens[cue.after :][:1])
    return cue.after - cue.first > 1 or all(token.text in MARKS or token.text == "," for token in neighbours)


def is_marked_work(context: TextContext, topic: Topic, statement: Statement) -> bool:
    if statement.cues.isdisjoint(("defect", *OPEN_CUES)) or is_lasting(topic.doc):
        return False
    sentence = context.parse(statement)
    return any(is_status(sentence, cue) for cue in sentence.find("defect", *OPEN_CUES))


def list_open_work(context: CheckContext) -> list[Passage]:
    found = (
        *starmap(Passage, filter_cached(context, context.topics, is_marked_work)),
        *context.shared(list_open_items),
    )
    return [
        passage
        for passage in {(id(one.topic.doc), one.statement.start): one for one in found}.values()
        if not cues_around(passage) & (SUPPOSED | {"history", "finished", "closed"})
        and not passage.statement.cues & {"past", "absolute"}
    ]


def describe_commit(context: CheckContext, commit: Commit) -> tuple[set[str], set[Phrase]]:
    """The terms and phrases of the work that it finishes."""
    sentence = parse_subject(context, commit)
    if sentence.find("partial", "removes", *OPEN_CUES):
        return set(), set()
    return terms_of(sentence.tokens, NOT_CONTENT), list_phrases(sentence.tokens)


class CommitIndex:
    def __init__(self, context: CheckContext, commits: Sequence[Commit]) -> None:
        self.terms: dict[Commit, set[str]] = {}
        self.by_phrase: dict[Phrase, list[Commit]] = {}
        name = f"described commits {context.shared(find_main_language)}"
        keys = [digest([commit.subject]) for commit in commits]
        descriptions = context.memo.get_each(name, keys, commits, partial(describe_commit, context))
        for commit, (terms, phrases) in zip(commits, descriptions, strict=True):
            self.terms[commit] = terms
            for phrase in phrases:
                self.by_phrase.setdefault(phrase, []).append(commit)
        self.counts = Counter(term for terms in self.terms.values() for term in terms)

    def weigh(self, terms: set[str]) -> float:
        """A term of one commit weighs 1, and one that a hundred have 0.1."""
        return sum(1 / sqrt(self.counts[term]) for term in sorted(terms))

    def find_events(self, claim: Claim, tokens: Sequence[Token]) -> Iterator[Event]:
        terms, title = terms_of(tokens, NOT_CONTENT), find_title(tokens)
        matches = []
        for phrase in list_phrases(tokens):
            for commit in self.by_phrase.get(phrase, [])[:MOST_EVENTS]:
                shared = terms & self.terms[commit]
                weight = self.weigh(shared)
                shares_several = len(shared) >= SEVERAL_WORDS and weight >= WEIGHT_OF_SEVERAL
                covers_title = title.issuperset(phrase) and len(title & shared) >= MOST_OF_TITLE * len(title)
                is_titled = covers_title and weight >= WEIGHT_OF_TITLE
                if commit.day >= claim.written.day and (shares_several or is_titled):
                    is_whole = title <= shared and len(shared) >= SHARE_OF_COMMIT * len(self.terms[commit])
                    is_later = commit.day > claim.written.day
                    matches.append((is_titled and is_whole and is_later, weight, commit))
        if matches:
            is_likely, _, commit = max(matches)
            event = commit_event(claim.subject, DONE, commit)
            yield event._replace(confidence="medium" if is_likely else "low", variant="described")


def list_finishing(topic: Topic, statement: Statement) -> list[Statement]:
    """Itself and the titles above it, such as "Shipped:", as far as they have a word for being done."""
    is_listed = statement.kind == "item" or is_heading_or_lead_in(statement)
    titles = leads_of(topic.doc, statement) if is_listed else ()
    return [one for one in (statement, *titles) if "finished" in one.cues]


def may_be_called_done(context: TextContext, topic: Topic, statement: Statement) -> bool:
    if statement.kind in ("code", "row") or not NOT_DONE.isdisjoint(statement.cues) or statement.text.startswith(BOX):
        return False
    return is_ticked(statement) or bool(list_finishing(topic, statement))


def is_called_done(context: CheckContext, topic: Topic, statement: Statement) -> bool:
    """For a statement that may be."""
    if is_ticked(statement):
        return True
    for sentence in map(context.parse, list_finishing(topic, statement)):
        for cue in sentence.find("finished"):
            describes_next_word = bool(terms_of(sentence.tokens[cue.after :][:1], NOT_CONTENT))
            if is_affirmed(sentence, cue) and not describes_next_word:
                return True
    return False


def index_finished_work(context: CheckContext) -> dict[str, list[tuple[set[str], Passage]]]:
    """The titles of the work that passages call done, by each of their terms."""
    found: dict[str, list[tuple[set[str], Passage]]] = {}
    by_term: dict[str, set[frozenset[str]]] = {}
    for passage in context.shared(list_open_work):
        if title := find_title(context.parse(passage.statement).tokens):
            by_term.setdefault(min(title), set()).add(frozenset(title))
    for topic, statement in filter_cached(context, telling_topics(context), may_be_called_done):
        terms = set(statement.terms)
        may_match = any(title <= terms for term in terms & by_term.keys() for title in by_term[term])
        if may_match and is_called_done(context, topic, statement):
            title = find_title(context.parse(statement).tokens)
            for term in title:
                found.setdefault(term, []).append((title, Passage(topic, statement)))
    return found


def read_passage_events(context: CheckContext, claim: Claim, title: set[str]) -> Iterator[Event]:
    finished = context.shared(index_finished_work).get(min(title), ()) if len(title) >= SHORTEST_TITLE else ()
    for other, passage in finished[-MOST_EVENTS:]:
        if title <= other and len(other - title) <= 1 and passage.topic.cause != claim.passage.topic.cause:
            event = passage_event(claim.subject, DONE, passage, day_of(context, passage).day)
            is_later = event.day > claim.written.day
            # Two words may name a part of the project as well as a task, and a part that is built may still be broken.
            names_task = len(title) >= SEVERAL_WORDS and not claim.passage.statement.cues & {"defect", *OPEN_CUES}
            is_likely = names_task or (title == other and is_later)
            yield event._replace(variant="described", confidence="medium" if is_likely else "low")


def find(context: CheckContext) -> Iterator[Overtaken]:
    passages = context.shared(list_open_work)
    commits = [
        commit
        for commit in context.store.facts.commits
        if commit.changes_code and not ROUTINE.match(commit.subject) and not UPKEEP.match(commit.subject)
    ]
    listed = {(id(one.topic.doc), one.statement.start) for one in context.shared(list_open_items)}
    index = CommitIndex(context, commits if passages else ())
    for passage in passages:
        # In prose, "pending" or "not yet" is as often a remark or the name of a state as a task.
        is_task = (id(passage.topic.doc), passage.statement.start) in listed and is_plain_statement(context, passage)
        claim = Claim(
            passage.statement.text, OPEN, passage, "", day_of(context, passage), "medium" if is_task else "low"
        )
        # The name of a plan repeats the words of all that is in it.
        tokens = [token for token in context.parse(passage.statement).tokens if ".md" not in token.text]
        events = (*index.find_events(claim, tokens), *read_passage_events(context, claim, find_title(tokens)))
        yield from find_overtaken([claim], events)
