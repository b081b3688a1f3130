"""The words by which a statement reports a passing state, told apart from the same words in other senses."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from operator import attrgetter
from typing import NamedTuple

from memlint.analysis.ages import field_age
from memlint.analysis.context import TextContext
from memlint.analysis.topics import (
    OPENING,
    TITLES,
    Topic,
    is_lasting,
    is_title,
    leads_of,
    paragraph_around,
    position_of,
)
from memlint.language.citations import cited_symbols
from memlint.language.sentence import Cue, Sentence, Token
from memlint.model import Document, Statement

STATUS_CUES = ("open", "open-title", "temporary", "snapshot", "tally")
# A sentence with one of these tells what to do in such a state, not that things are in it.
GENERAL = ("if", "absolute", "example", "habit")
PHRASE_ENDS = frozenset((",", ";", ":", "(", ")", "|", "—", "–", "-", "--", "/"))
LONGEST_LABEL = 5  # tokens before a colon
MOST_OTHER_WORDS = 2  # in a phrase that is about its status word, as in "Pending design decisions"
LONGEST_SUBJECT = 3  # words before it, as in "Billing export rollout pending"
FEWEST_ARROWS = 2  # in a sentence that traces how one thing leads to the next
BOX, TICKED_BOX = "[ ]", "[x]"


class StatusFeature(NamedTuple):
    kind: str  # one of STATUS_CUES, or "box" for an unticked one
    statement: Statement
    start: int  # in the statement's text
    end: int
    in_title: bool  # in a name, description, heading or label


def is_vouched_for(context: TextContext, doc: Document) -> bool:
    """A note with an `expires` day ahead has said when it should be looked at again."""
    expires = field_age(doc, "expires", context.languages)
    return expires is not None and expires.day >= context.today


def is_unticked(statement: Statement) -> bool:
    return statement.kind == "item" and statement.text.startswith(BOX)


def is_ticked(statement: Statement) -> bool:
    return statement.text.lower().startswith(TICKED_BOX)


def may_report_status(statement: Statement) -> bool:
    return not statement.cues.isdisjoint((*STATUS_CUES, "present-be")) or is_unticked(statement)


def is_in_title(statement: Statement, sentence: Sentence, cue: Cue) -> bool:
    if is_title(statement):
        return True
    colons = (token for token in sentence.tokens[cue.first : LONGEST_LABEL + 1] if token.word == ":")
    return any(not statement.text[colon.end : colon.end + 1].isalnum() for colon in colons)  # not the one in 14:30


def words_up_to_mark(tokens: Sequence[Token]) -> list[Token]:
    words = []
    for token in tokens:
        if token.word in PHRASE_ENDS:
            break
        if token.terms:
            words.append(token)
    return words


def is_counted(sentence: Sentence, cue: Cue) -> bool:
    """Whether the word labels a figure, as in "blockers=0" or "passed 40 / pending 2"."""
    following = [token for token in sentence.tokens[cue.after :] if token.word not in (":", "=")]
    return bool(following) and following[0].text.isdigit() and not words_up_to_mark(following[1:])


def heads_its_phrase(statement: Statement, sentence: Sentence, cue: Cue) -> bool:
    """ "Rollout pending" and "Pending decisions" report a status; "Hide the pending badge on phones" does not."""
    before = words_up_to_mark(sentence.tokens[: cue.first][::-1])
    after = words_up_to_mark(sentence.tokens[cue.after :])
    if is_counted(sentence, cue):
        return False
    if len(before) > LONGEST_SUBJECT and statement.kind == "description":
        return False  # a sentence that happens to end in the word
    if "participle" in sentence.tokens[cue.after - 1].cues:
        return not after  # "Blocked domains" is a list of settings
    return not after or (not before and len(after) <= MOST_OTHER_WORDS)


def names_a_state(sentence: Sentence, cue: Cue) -> bool:
    """Whether the words tell how a program works: a step in a row of states, or what a firewall or a thread does."""
    before = sentence.tokens[: cue.first]
    if any("relative" in token.cues for token in before[-2:]):
        return True  # "a job that is still running" tells of any such job
    following = next((token.cues for token in sentence.tokens[cue.after :] if token.word != ","), frozenset())
    if "then" in following or (before and "then" in before[-1].cues):
        return True
    if not sentence.find("machinery") or sentence.find("temporary"):
        return False
    has_two_senses = any("open-title" in token.cues for token in sentence.tokens[cue.first : cue.after])
    return has_two_senses or "condition" in following  # "a job is in progress once..."


def is_term_of_the_code(doc: Document, statement: Statement, cue: Cue) -> bool:
    """Whether its paragraph cites a name that is made of the same words: "on hold" beside `isOnHold`."""
    words = statement.text[cue.start : cue.end].lower().replace("-", " ").split()
    if cue.name != "open" or "temporary" in statement.cues:
        return False  # a title such as "Next steps", or a word such as "still", speaks of today
    if len(words) == 1:
        return False  # one word is in many names by chance
    symbols = (cited.name for one in paragraph_around(doc, statement) for cited in cited_symbols(one))
    return any("".join(words) in symbol.lower().replace("_", "") for symbol in symbols)


def lists_states(topic: Topic, statement: Statement) -> bool:
    """Whether it, or its title, is about the states that a thing can have, and says nothing of the present moment."""
    titles = (title for title in topic.statements[:OPENING] if title.kind in TITLES)
    is_about_states = any("state-list" in one.cues for one in (statement, *titles))
    return is_about_states and statement.cues.isdisjoint(("temporary", "present-be"))


def is_general(sentence: Sentence) -> bool:
    opening = sentence.tokens[0].cues if sentence.tokens else frozenset()
    is_order = "command" in opening and "open" not in opening
    return is_order or any(cue.name in GENERAL for cue in sentence.cues)


def is_closing(statement: Statement) -> bool:
    """Whether it says that something is finished, with no reservation."""
    reservations = ("open", "open-title", "if", "future", "must")
    return "closed" in statement.cues and statement.cues.isdisjoint(reservations)


def is_ticked_off(sentence: Sentence, cue: Cue) -> bool:
    """Whether the line goes on to a bare verdict, as in "TODO: add the icons (done)", and not "(parser done)"."""
    if any(later.first >= cue.after for later in sentence.find("open", "open-title")):
        return False
    for closed in sentence.find("closed"):
        before = takewhile(lambda token: token.word not in PHRASE_ENDS, reversed(sentence.tokens[: closed.first]))
        is_symbol = not sentence.tokens[closed.first].text.isalnum()
        stands_alone = is_symbol or not list(before)
        ends_the_line = not any(token.terms and token.text.isalpha() for token in sentence.tokens[closed.after :])
        if closed.first >= cue.after and stands_alone and ends_the_line:
            return True
    return False


def heads_finished_items(doc: Document, title: Statement) -> bool:
    """Whether it is a title such as "Next steps", and each paragraph or item under it has been marked as done."""
    if not is_title(title) or "open" in title.cues:
        return False
    below = doc.parsed.statements[position_of(doc, title.start) + 1 :]
    under = takewhile(lambda one: one.kind != "heading" and title in leads_of(doc, one), below)
    items = [list(item) for _, item in groupby(under, attrgetter("block"))]
    return bool(items) and all(map(is_finished_item, items))


def is_finished_item(item: Sequence[Statement]) -> bool:
    if is_ticked(item[0]):
        return True
    doubts = ("open", "pending", "negation", "command")  # "Send the finished draft" is still to do
    return is_closing(item[0]) and all(statement.cues.isdisjoint(doubts) for statement in item)


def tells_of_finished_work(doc: Document) -> bool:
    """Whether the note's own titles call its work done. What it left over was mostly left on purpose."""
    titles = list(takewhile(lambda statement: statement.kind in TITLES, doc.parsed.statements))
    own = [title for title in titles if title.kind != "heading" or title.depth == 1]
    reservations = ("open", "open-title", "pending", "if", "condition", "temporary")
    is_reserved = any(not title.cues.isdisjoint(reservations) for title in own)
    return doc.source.role == "note" and any(map(is_closing, own)) and not is_reserved


def is_set_aside(doc: Document, statement: Statement) -> bool:
    """Whether its place shows that it reports no state of today, whatever its words."""
    if statement.kind == "heading" and statement.text[0].isdigit() and "open" not in statement.cues:
        return True  # a step of a procedure
    if statement.part and is_lasting(doc):
        return True  # the reason for a rule, or its use
    if "limit" in statement.cues and statement.kind != "heading" and "temporary" not in statement.cues:
        return True  # "at most five cards in progress"
    leads = list(leads_of(doc, statement))
    if any("lesson" in one.cues and is_title(one) and one.kind != "description" for one in (statement, *leads)):
        return "open" not in statement.cues or not is_title(statement)
    return any(lead.kind == "heading" and is_closing(lead) for lead in leads)


def reports_status(statement: Statement, sentence: Sentence, cue: Cue) -> bool:
    in_title = is_in_title(statement, sentence, cue)
    if cue.name == "temporary":
        return "past" not in statement.cues
    if is_general(sentence) and not (in_title and statement.kind == "heading"):
        return False
    if cue.name == "tally":
        return sentence.tense() != "past"
    if is_ticked_off(sentence, cue):
        return False
    if cue.name == "snapshot":
        return in_title or any(character.isdigit() for character in statement.text)
    if names_a_state(sentence, cue):
        return False
    if cue.name == "open-title":
        return in_title and heads_its_phrase(statement, sentence, cue) and not is_closing(statement)
    traces_a_mechanism = sum(step.first < cue.first for step in sentence.find("then")) >= FEWEST_ARROWS
    return in_title or not (is_narrated(sentence, cue) or traces_a_mechanism)


def is_narrated(sentence: Sentence, cue: Cue) -> bool:
    """Whether the last verb up to the cue is in the past: "the release was on hold"."""
    verbs = [verb for verb in sentence.find("past", "present") if verb.first <= cue.first]
    return bool(verbs) and verbs[-1].name == "past"


def status_features(context: TextContext, topic: Topic, statement: Statement) -> Iterator[StatusFeature]:
    """At most one feature of each kind."""
    if not may_report_status(statement) or is_set_aside(topic.doc, statement) or lists_states(topic, statement):
        return
    if is_unticked(statement) and not any("checklist" in lead.cues for lead in leads_of(topic.doc, statement)):
        yield StatusFeature("box", statement, 0, len(BOX), False)
    sentence = context.parse(statement)
    for kind in STATUS_CUES:
        cues = [cue for cue in sentence.find(kind) if reports_status(statement, sentence, cue)]
        cues = [cue for cue in cues if not is_term_of_the_code(topic.doc, statement, cue)]
        if kind == "open" and not cues and not is_general(sentence):
            cues = [cue for cue in progressives(sentence, "present-be") if cue.first <= LONGEST_LABEL]
        if cues:
            yield StatusFeature(kind, statement, cues[0].start, cues[0].end, is_in_title(statement, sentence, cues[0]))


def progressives(sentence: Sentence, auxiliary: str) -> Iterator[Cue]:
    """Each "we are moving" or "was travelling", by the class of its first words."""
    for cue in sentence.find(auxiliary):
        if cue.after < len(sentence.tokens) and "gerund" in sentence.tokens[cue.after].cues:
            yield cue._replace(after=cue.after + 1, end=sentence.tokens[cue.after].end)
