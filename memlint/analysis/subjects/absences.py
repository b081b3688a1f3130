"""Things that a note calls absent or unsupported, and that the project has or uses now."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from pathlib import PurePosixPath

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects.described_work import list_open_work
from memlint.analysis.subjects.history import (
    TODAY,
    Claim,
    Event,
    Overtaken,
    commit_event,
    find_overtaken,
    passage_event,
    shorten,
)
from memlint.analysis.subjects.passages import (
    OPEN_CUES,
    SUPPOSED,
    Passage,
    cues_around,
    day_of,
    index_live_passages,
    is_account,
    is_plain_statement,
    list_block,
    passages_with,
    terms_of,
)
from memlint.analysis.topics import TITLES, note_type
from memlint.language.citations import (
    ABSENT_CUES,
    COMPOUND,
    PATH,
    SYMBOL,
    Citation,
    citations,
    file_stems,
    is_code,
    named_things,
)
from memlint.language.sentence import Cue, Sentence, Token

ABSENT, PRESENT = "absent", "present"
MOST_USES = 100  # passages looked at for one claim
LONGEST_LIMIT = 25  # tokens of a sentence that states a limit
LONGEST_NOTE = 8  # sentences of a note that is about one
FEWEST_TERMS = 3  # of a thing and its system, for a sentence that merely has them all to be a use
LONGEST_NAME = 4  # tokens
NAME_ENDS = frozenset(("preposition", "conjunction", "either", "reason", "condition", "but", "temporary"))
# With one of these a sentence tells what was or what should be.
NOT_A_STATE = frozenset(("past", "must", "future", "finished"))
USES = frozenset(("using", "using-last", "command", "imperative", "supported"))
DENIALS = frozenset(("negation", "contrast", "future", "history", "gone", "unsupported", *ABSENT_CUES, *OPEN_CUES))


def find_thing(sentence: Sentence, cue: Cue) -> Sequence[Token]:
    """The words for what is absent, the nearest to the cue first."""
    side = sentence.tokens[cue.after :] if cue.name == "absent" else sentence.tokens[: cue.first][::-1]
    words = dropwhile(lambda token: token.text.isalpha() and not token.terms and not NAME_ENDS & token.cues, side)
    return list(takewhile(lambda token: token.terms and not NAME_ENDS & token.cues, words))[:LONGEST_NAME]


def is_rule(passage: Passage, sentence: Sentence, cue: Cue) -> bool:
    """Among rules, "No `print` calls" forbids them, and one that turns up breaks the rule without outdating it."""
    doc = passage.topic.doc
    holds_rules = note_type(doc) == "feedback" or passage.statement.part == "how"
    is_bare_denial = cue.after - cue.first == 1
    return sentence.directs() or (is_bare_denial and (holds_rules or "rules-title" in cues_around(passage)))


def rate_absence(context: CheckContext, claim: Claim, named: Citation, event: Event) -> str:
    """ "No `x`" also describes an input, a variant or a design, often on the very day that `x` is written."""
    statement = claim.passage.statement
    is_called_a_gap = bool(cues_around(claim.passage) & {"defect", "open-title", *OPEN_CUES})
    # In prose, "WiFi" and "QR-Code" are words.
    is_identifier = named.kind == PATH or is_code(statement, named.start) or named.name[0].islower()
    is_likely = is_called_a_gap or (is_identifier and event.day > claim.written.day)
    return "medium" if is_likely and is_plain_statement(context, claim.passage) else "low"


def find_in_code(context: CheckContext, passage: Passage, cue: Cue, thing: Sequence[Token]) -> Iterator[Overtaken]:
    statement, arrivals = passage.statement, context.store.facts.arrivals
    cited = list(named_things(statement))
    named = next((one for token in thing[:2] for one in cited if token.start <= one.start < token.end), None)
    if not named:
        return
    stems = [stem for stem in file_stems(passage.topic.doc, statement) if stem != named.name]
    # A plain word turns up somewhere in any project, and "`a.py` has no `b`" says nothing of other files.
    is_plain_word = named.name.isalpha() and not COMPOUND.search(named.name)
    names_holder = any(one.kind == PATH and one.end <= cue.start and one != named for one in cited)
    scopes = stems if is_plain_word or names_holder else (*stems, "")
    for stem in scopes:
        if not (arrival := arrivals.get((named.name, stem))):
            continue
        claim = Claim(named.name, ABSENT, passage, named.name, day_of(context, passage))
        event = commit_event(named.name, PRESENT, arrival.commit)
        if named.kind == PATH and arrival.path == named.name:
            # "No `main.py` changes" denies the changes, and not the file.
            denies_file = len(thing) == 1
            # "`x` does not exist", with nothing to narrow it, is wrong today whenever the file came.
            is_outright = (
                denies_file and cue.name == "absent-after" and cue.after == len(context.parse(statement).tokens)
            )
            event = event._replace(variant="file", is_final=denies_file, day=TODAY if is_outright else event.day)
        else:
            event = event._replace(variant="code", source=f"{arrival.path}, in {event.source}")
        # A name turns up in tests, reports and other modules, so it must be in a file that the note speaks of.
        is_in_place = named.kind == PATH or stem or PurePosixPath(arrival.path).stem.lower() in statement.text.lower()
        confidence = rate_absence(context, claim, named, event) if is_in_place else "low"
        yield from find_overtaken([claim], [event._replace(confidence=confidence)])


def is_same_system(passage: Passage, thing: set[str], holder: set[str]) -> bool:
    """Whether the passage uses the thing in the very system that is said to lack it."""
    topic, statement = passage
    if not USES & statement.cues:
        return len(thing | holder) >= FEWEST_TERMS and bool(holder) and holder.issubset(statement.terms)
    titles = [one for one in topic.statements[:2] if one.kind in TITLES]
    nearby = {term for one in (*titles, *list_block(passage)) for term in one.terms}
    # One word turns up anywhere, so the whole name of the system must go with it.
    needed = len(holder) if len(thing) == 1 else len(holder) / 2
    return bool(holder) and len(holder & nearby) >= needed


def read_uses(context: CheckContext, claim: Claim, thing: set[str], holder: set[str]) -> Iterator[Event]:
    holders = min((context.shared(index_live_passages).get(term, []) for term in sorted(thing)), key=len)
    passages = [one for one in holders[:MOST_USES] if thing.issubset(one.statement.terms)]
    # What tells of the limit itself also tells how to get round it.
    knowing = {claim.passage.topic.cause, *(one.topic.cause for one in passages if "unsupported" in one.statement.cues)}
    for passage in passages:
        topic, statement = passage
        is_elsewhere = topic.cause not in knowing and statement.kind not in ("name", "heading")
        if not is_elsewhere or cues_around(passage) & (DENIALS | SUPPOSED):
            continue
        # Instructions hold today. Two notes of one day are as likely to agree in a way that their words do not show.
        day = TODAY if topic.doc.source.role == "instruction" else day_of(context, passage).day
        is_likely = day > claim.written.day and is_same_system(passage, thing, holder)
        event = passage_event(claim.subject, PRESENT, passage, day)
        yield event._replace(confidence="medium" if is_likely else "low", variant="used")


def find_in_use(context: CheckContext, passage: Passage, cue: Cue, thing: Sequence[Token]) -> Iterator[Overtaken]:
    topic, statement = passage
    tokens = context.parse(statement).tokens
    # "Has no labels" may be said of anything, where "does not support labels" is said of a system.
    denies_verb = cue.first > 0 and cue.after - cue.first == 2 and "negation" in tokens[cue.first].cues
    is_weak = cue.name == "absent" and cue.after - cue.first <= 2 and not denies_verb
    is_plain_word = len(thing) == 1 and thing[0].text.isalpha() and thing[0].text.islower()
    is_aside = len(tokens) > LONGEST_LIMIT or (is_weak and (is_plain_word or len(topic.statements) > LONGEST_NOTE))
    if "unsupported" not in tokens[cue.after - 1].cues or is_aside:
        return
    clause = takewhile(lambda token: token.start < cue.end or not token.cues & {"reason", "but"}, tokens)
    holder = terms_of([token for token in clause if token not in thing], frozenset(("unsupported", *ABSENT_CUES)))
    words = statement.text[min(token.start for token in thing) : max(token.end for token in thing)]
    claim = Claim(words, ABSENT, passage, shorten(words), day_of(context, passage))
    # In "no `--force` flag" the code alone is the thing.
    code = [token for token in thing if token.text.startswith("`")]
    terms = terms_of(code) or terms_of(thing, USES) or terms_of(thing)
    # "A context menu" in words is no use of `contextMenu`.
    uses = (
        use for use in read_uses(context, claim, terms, holder) if all(one.text.strip("`") in use.quote for one in code)
    )
    yield from find_overtaken([claim], uses)


def find_planned(context: CheckContext) -> Iterator[Overtaken]:
    """The files and symbols that open work is to bring, and that came after it was written down.

    An open item as often names what it is to mend, use or remove, so only a judge can confirm these.
    """
    arrivals = context.store.facts.arrivals
    for passage in context.shared(list_open_work) if arrivals else ():
        for cited in citations(passage.statement):
            arrival = arrivals.get((cited.name, ""))
            if arrival and (cited.kind == SYMBOL or arrival.path == cited.name) and not is_account(context, passage):
                written = day_of(context, passage)
                # On the day itself, the note may as well be about what had just been built.
                claim = Claim(cited.name, ABSENT, passage, cited.name, written.skip_own_day(), "low")
                event = commit_event(cited.name, PRESENT, arrival.commit)._replace(variant="planned")
                yield from find_overtaken([claim], [event])


def find(context: CheckContext) -> Iterator[Overtaken]:
    yield from find_planned(context)
    for passage in passages_with(context.topics, *ABSENT_CUES):
        statement = passage.statement
        if statement.cues & NOT_A_STATE or cues_around(passage) & (SUPPOSED | {"history"}):
            continue
        sentence = context.parse(statement)
        for cue in sentence.find(*ABSENT_CUES):
            thing = find_thing(sentence, cue)
            if thing and not is_rule(passage, sentence, cue):
                yield from find_in_code(context, passage, cue, thing)
                yield from find_in_use(context, passage, cue, thing)
