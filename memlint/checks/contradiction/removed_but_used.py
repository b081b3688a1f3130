"""A thing that one file calls removed or replaced, while another still tells the agent to use it."""

import re
from collections.abc import Iterator

from memlint.analysis.cached import map_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.locations import locate_statement
from memlint.analysis.status import tells_of_finished_work
from memlint.analysis.subjects.passages import Passage, is_account
from memlint.analysis.topics import Topic
from memlint.checks.protocol import RuleOptions
from memlint.model import Statement, Violation

# A name, as opposed to a word: in code, or with an inner capital, an underscore or a dot.
NAME = re.compile(r"`([\w./:-]{4,})(?:\(\))?`|([A-Za-z]+(?:[a-z][A-Z]|[_.][A-Za-z])\w+)")
MOST_NAMES = 200
NEAR = 4  # tokens between a name and the words that call it removed
MOST_USERS = 3  # what more topics still name was more likely removed from one place than for good


def find_removed_names(context: TextContext, statement: Statement) -> Iterator[str]:
    if statement.cues.isdisjoint(("removed", "removes")) or statement.cues & {"if", "future", "example"}:
        return
    sentence = context.parse(statement)
    tokens = sentence.tokens
    for cue in sentence.find("removed", "removes"):
        beside = tokens[cue.after :] if cue.name == "removes" else tokens[: cue.first][::-1]
        # "Removed from the menu" leaves the thing itself in place.
        if any("source-of" in token.cues for token in tokens[cue.after :][:2]):
            continue
        for token in beside[:NEAR]:
            if name := NAME.fullmatch(token.text):
                yield name[1] or name[2]
            elif token.word in ",;:()—" or token.cues & {"preposition", "negation"}:
                break


def list_removals(context: TextContext, topic: Topic) -> list[tuple[str, int]]:
    """Each name, with the position of the statement that calls it removed."""
    return [(name, at) for at, one in enumerate(topic.statements) for name in find_removed_names(context, one)]


def find_use(topic: Topic, name: str) -> Statement | None:
    """The first statement that takes the thing for granted, in a topic that does not know it is gone."""
    pattern = re.compile(rf"(?<![\w./-]){re.escape(name)}(?![\w/-]|\.\w)")
    mentions = [s for s in topic.statements if name in s.text and pattern.search(s.text)]
    if any(s.cues & {"gone", "history", "negation", "contrast"} for s in mentions):
        return None
    return next((s for s in mentions if s.kind not in ("code", "name") and s.part != "why"), None)


def relies_on(context: CheckContext, use: Passage, name: str) -> bool:
    """To name a thing is not to use it: accounts of what was built are full of such names."""
    sentence = context.parse(use.statement)
    if is_account(context, use):
        return False
    if sentence.directs():
        return True
    # A plain word in backticks may name another thing in each file.
    is_plain_word = name.isalpha() and name.islower()
    return sentence.tense() != "past" and not is_plain_word and not tells_of_finished_work(use.topic.doc)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    topics = [*context.topics, *(one for one in context.instruction_topics if not one.doc.source.is_skill)]
    removals = {
        name: (topic, topic.statements[at])
        for topic, found in zip(topics, map_cached(context, topics, list_removals), strict=True)
        for name, at in found
    }
    texts = {topic.doc.key: topic.doc.text for topic in topics}
    for name, (remover, removal) in list(removals.items())[:MOST_NAMES]:
        files = {key for key, text in texts.items() if name in text} - {remover.doc.key}
        holders = [topic for topic in topics if topic.doc.key in files] if files else []
        users = [(topic, use) for topic in holders if (use := find_use(topic, name))]
        for topic, use in users:
            sides = [(topic, use, "still uses it"), (remover, removal, "calls it removed")]
            sides.sort(key=lambda side: side[0].doc.source.role == "instruction")
            (own, first, _), (other, second, label) = sides
            if own.doc.source.role == "instruction" or topic.cause == remover.cause:
                continue
            is_likely = len(users) <= MOST_USERS and relies_on(context, Passage(topic, use), name)
            facts = {"what": name, "where": other.doc.source.path.name}
            variant = "" if own is topic else "removes"
            yield Violation(
                locate_statement(own.doc, first),
                facts,
                (locate_statement(other.doc, second, label),),
                "medium" if is_likely else "low",
                variant,
                own.cause_of(first),
            )
