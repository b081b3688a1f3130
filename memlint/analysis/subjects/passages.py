"""The sentences in which claims and events are read, and when they were written."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import starmap, takewhile
from operator import attrgetter
from typing import NamedTuple

from memlint.analysis.ages import sentence_age, written_on
from memlint.analysis.cached import find_cached, find_tagged
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.status import is_ticked, is_unticked
from memlint.analysis.topics import Topic, leads_of
from memlint.language.citations import citations_and_links
from memlint.language.sentence import Cue, Sentence, Token, parse
from memlint.model import Commit, Statement

# A sentence with one of these does not say how things are in this project.
SUPPOSED = frozenset(("if", "example", "other-project"))
OPEN_CUES = ("open", "pending")
# Shortly before a word such as "done", these take it back.
DOUBTS = frozenset(("negation", "partial", "future", "must", "condition", *OPEN_CUES))
REACH_OF_DOUBT = 4  # tokens
SMALLEST_IMPORT, SHARE_OF_IMPORT = 5, 0.2  # of the notes
LONGEST_PLAIN_SENTENCE = 30  # tokens
ABOUT_ONE_PULL = re.compile(r"(?i)(?:^|[-_/])(?:pr|mr)[-_]?\d")
OPENING_DATE = re.compile(r"\W{0,4}(?:20|14)\d\d[-/]\d\d?[-/]\d")
LONGEST_TITLE = 6  # terms


class Passage(NamedTuple):
    topic: Topic
    statement: Statement


class Day(NamedTuple):
    """When something was written."""

    day: date
    is_exact: bool  # otherwise it was that day or any earlier one

    def skip_own_day(self) -> "Day":
        """For a claim that only what surely came afterwards can overtake."""
        return Day(self.day + timedelta(1), True)


def live_topics(context: CheckContext) -> list[Topic]:
    """The memory, and the project's own instructions. Skills and the user's instructions serve any project."""
    project = context.store.source.project
    sources = (doc.source for doc in context.store.instructions)
    own = {source.path for source in sources if not source.is_skill and project in source.path.parents}
    return [*context.topics, *(topic for topic in context.instruction_topics if topic.doc.source.path in own)]


def telling_topics(context: CheckContext) -> list[Topic]:
    """All that can tell of an event. A log claims nothing about today, but it is good evidence."""
    return [*context.shared(live_topics), *context.history]


def passages_with(topics: Iterable[Topic], *cues: str) -> Iterator[Passage]:
    """The prose that has a cue of one of these classes."""
    lacks_all = frozenset(cues).isdisjoint
    for topic in topics:
        yield from (Passage(topic, one) for one in topic.statements if not lacks_all(one.cues))


def list_cited_names(context: TextContext, topic: Topic, statement: Statement) -> Iterator[str]:
    return (cited.name for cited in citations_and_links(topic.doc, statement))


def find_citing(context: CheckContext, names: Collection[str]) -> Iterator[Passage]:
    """The live passages that cite one of these files, commands or symbols."""
    return starmap(Passage, find_tagged(context, context.shared(live_topics), list_cited_names, names))


def list_block(passage: Passage) -> Sequence[Statement]:
    """The sentences of its paragraph or list item."""
    statements, block, key = passage.topic.doc.parsed.statements, passage.statement.block, attrgetter("block")
    return statements[bisect_left(statements, block, key=key) : bisect_right(statements, block, key=key)]


def index_live_passages(context: CheckContext) -> dict[str, list[Passage]]:
    """By each of their terms."""
    found: dict[str, list[Passage]] = {}
    for topic in live_topics(context):
        for statement in topic.statements:
            passage = Passage(topic, statement)
            for term in set(statement.terms):
                found.setdefault(term, []).append(passage)
    return found


def cues_around(passage: Passage) -> frozenset[str]:
    """Of the statement, its lead-ins and its heading."""
    return passage.statement.cues.union(*(lead.cues for lead in leads_of(passage.topic.doc, passage.statement)))


def find_import_days(context: CheckContext) -> set[date]:
    """The days on which git got notes that were written earlier: the first, and any that brought many."""
    ages = (sentence_age(doc, doc.parsed.statements[0]) for doc in context.store.memory if doc.parsed.statements)
    counts = Counter(age.day for age in ages if age and age.evidence == "git")
    least = max(SMALLEST_IMPORT, SHARE_OF_IMPORT * counts.total())
    return {day for day, count in counts.items() if count >= least or day == min(counts)}


def day_of(context: CheckContext, passage: Passage) -> Day:
    """Memory often enters git in one commit, long after it was written, and a file's time is that of its last edit."""
    age = written_on(passage.topic, passage.statement, context.languages)
    if not age:
        return Day(context.today, False)
    was_committed_when_written = age.evidence == "git" and age.day not in context.shared(find_import_days)
    return Day(age.day, was_committed_when_written or age.evidence == "note")


def exact_day(context: CheckContext, passage: Passage) -> date | None:
    written = day_of(context, passage)
    return written.day if written.is_exact else None


def is_affirmed(sentence: Sentence, cue: Cue) -> bool:
    """Not "once it is merged", "not fixed", "half done" or "will be released"."""
    near = sentence.tokens[max(0, cue.first - REACH_OF_DOUBT) : cue.after]
    return not any(DOUBTS & token.cues for token in near) and not sentence.find("if")


def list_tokens_near(sentence: Sentence, offset: int, reach: int) -> Sequence[Token]:
    at = next((number for number, token in enumerate(sentence.tokens) if token.end > offset), 0)
    return sentence.tokens[max(0, at - reach) : at + reach + 1]


def list_clause_near(sentence: Sentence, offset: int, reach: int) -> list[Token]:
    """The tokens near a place, up to where its clause ends."""
    near = list_tokens_near(sentence, offset, reach)
    return list(takewhile(lambda one: one.start < offset or not (one.text in ",;" or "reason" in one.cues), near))


def terms_of(tokens: Sequence[Token], but_for: frozenset[str] = frozenset()) -> set[str]:
    """The terms of these tokens, but for those that are cues of some classes."""
    return {term for token in tokens if not but_for & token.cues for term in token.terms}


def is_heading_or_lead_in(statement: Statement) -> bool:
    return statement.kind == "heading" or statement.text.rstrip("*_ ").endswith(":")


def calls_something_done(context: CheckContext, statement: Statement) -> bool:
    if "finished" not in statement.cues:
        return False
    sentence = context.parse(statement)
    return any(is_affirmed(sentence, cue) for cue in sentence.find("finished"))


def is_account(context: CheckContext, passage: Passage) -> bool:
    """Whether it is part of an account of some piece of work, which was true then and which nobody updates.

    That is a note named after one pull request, a paragraph that opens with its date, or what stands under "Done".
    """
    doc = passage.topic.doc
    if ABOUT_ONE_PULL.search((passage.topic.note or doc).source.name):
        return True
    opening = list_block(passage)[0]
    if OPENING_DATE.match(opening.text):
        return True
    titles = (one for one in (passage.statement, *leads_of(doc, passage.statement)) if is_heading_or_lead_in(one))
    opens_with_done = "finished" in opening.cues and any(
        cue.first == 0 for cue in context.parse(opening).find("finished")
    )
    return opens_with_done or any(calls_something_done(context, title) for title in titles)


def is_plain_statement(context: CheckContext, passage: Passage) -> bool:
    """Whether it can be taken at its word. In a long sentence, a state may belong to anything."""
    is_short = len(context.parse(passage.statement).tokens) <= LONGEST_PLAIN_SENTENCE
    return is_short and not is_account(context, passage)


def is_open_title(title: Statement) -> bool:
    is_short = len(title.terms) <= LONGEST_TITLE
    return is_short and bool(title.cues & {"open-title", "open"}) and not title.cues & {"finished", "checklist", "if"}


def find_open_items(context: TextContext, topic: Topic) -> Iterator[Passage]:
    first_sentences = {one.block: one for one in reversed(topic.statements) if one.kind == "item"}
    for statement in reversed(first_sentences.values()):
        if is_ticked(statement) or "finished" in statement.cues:
            continue
        title = next(leads_of(topic.doc, statement), None)
        is_open_box = is_unticked(statement) and not (title and "checklist" in title.cues)
        if is_open_box or (title and is_open_title(title)):
            yield Passage(topic, statement)


def list_open_items(context: CheckContext) -> list[Passage]:
    """The first sentence of each unticked box, and of each item under a title such as "Next steps"."""
    return list(find_cached(context, context.topics, find_open_items))


def find_main_language(context: CheckContext) -> str:
    counts = Counter(doc.parsed.language for doc in context.store.memory if doc.parsed.language)
    return max(counts, key=counts.__getitem__, default="en")


def parse_subject(context: CheckContext, commit: Commit) -> Sentence:
    """Commits are in English or in the language of the notes."""
    text = context.languages.normalised(commit.subject)
    return parse(text, context.languages.of_sentence(text, context.shared(find_main_language)))
