"""Work that has a name: a pull request, ticket, branch or phase. It is open or done."""

import re
from collections.abc import Iterator, Set
from datetime import timedelta
from itertools import chain, starmap, takewhile
from typing import NamedTuple

from memlint.analysis.cached import find_tagged
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.subjects.history import Claim, Event, Overtaken, commit_event, find_overtaken, passage_event
from memlint.analysis.subjects.passages import (
    OPEN_CUES,
    SUPPOSED,
    Day,
    Passage,
    day_of,
    is_account,
    is_affirmed,
    is_plain_statement,
    list_block,
    list_open_items,
    parse_subject,
    telling_topics,
    terms_of,
)
from memlint.analysis.topics import Topic, leads_of
from memlint.language.detection import CODE_SPAN
from memlint.language.sentence import Cue, Sentence, parse
from memlint.model import Commit, Statement

OPEN, DONE = "open", "done"
PULL, TICKET, STAGE, BARE_NUMBER = "pull-request", "ticket", "stage", "number"
NAMED = "named"  # the tag of a statement that has a name of any kind
# Standards, and the criteria, requirements and test cases that each specification numbers from one.
NO_TICKET = "SHA|UTF|ISO|AES|RFC|GPT|CRC|PR|AC|FR|NFR|REQ|TC|UC"
NAME = re.compile(
    r"(?<![\w/.-])(?P<branch>(?:feat|feature|fix|bugfix|hotfix|chore|refactor|perf)/[\w./-]*\w)"
    rf"|(?<![\w/.-])(?!(?:{NO_TICKET})-)(?P<key>[A-Z][A-Z\d]*(?:-[A-Z]+)*-\d+[a-z]?)(?![\w-]|\.\d)"
    r"|(?:(?P<mark>[#!])|(?<![\w/.:#-]))(?P<number>[A-Z]?\d{1,7}(?:\.\d+)*[a-zA-Z]?|[A-H]|I{1,3})(?![\w%/-]|\.\d)",
    re.ASCII,
)
NUMBER_AS_CODE = re.compile(r"`([\w ]*#\d+)`")
# What the forges and git itself write in a commit that lands a pull request or a branch.
MERGED_PULL = re.compile(r"^Merge(?:d PR | pull request #)(\d+)|\((?:pull request )?[#!](\d+)\)$")
MERGED_BRANCH = re.compile(r"^Merge (?:pull request #\d+ from [^/\s]+/|branch '|)(\w[\w.]*[/_-][\w./-]*\w)")
# The types of a conventional commit that build or mend nothing.
ROUTINE = re.compile(r"(?:docs|style|tests?)[(:]|Revert ")
NOT_A_PLAN = frozenset((STAGE, PULL, "finished", "open-title", "snapshot", *OPEN_CUES))
FARTHEST = 7  # tokens between a name and the word for its state
BESIDE = 2  # so near, the word can be about nothing else
BREAKS = {",": 2, ";": FARTHEST, "+": 4, "→": 4, "—": 1, "–": 1}  # what passing each mark adds to that distance
DIVIDER = re.compile(r"[,;/|·•+&→—–]| - ")  # between the parts of a title or a list
QUIET = timedelta(7)  # after its last commit, from when the work on a ticket counts as over
SOON = timedelta(21)  # within which a bare number in a note and in a commit are the same thing
LONGEST_BLOCK = 3  # sentences
LONGEST_BARE_STATE = 2  # terms
SMALLEST_BARE_NUMBER = 10  # "#2" is as often a rank or an item of a list


class Mention(NamedTuple):
    kind: str
    name: str
    first: int  # token
    last: int
    words: str


def find_mentions(text: str, sentence: Sentence) -> Iterator[Mention]:
    tokens = sentence.tokens
    for match in NAME.finditer(text):
        at = next((number for number, token in enumerate(tokens) if token.end >= match.end()), None)
        if at is None or tokens[at].quoted:
            continue
        number = match["number"]
        if not number:
            yield Mention(match.lastgroup or "", match[0].lower(), at, at, match[0])
        elif label := next((cue for cue in sentence.find(PULL, TICKET, STAGE) if cue.after == at), None):
            name = f"{tokens[label.first].word} {number}" if label.name == STAGE else number
            yield Mention(label.name, name.lower(), label.first, at, text[label.start : match.end()])
        elif match["mark"] == "!":
            yield Mention(PULL, number, at, at, match[0])
        elif match["mark"] and number.isdigit() and int(number) >= SMALLEST_BARE_NUMBER:
            # "Finding #12" and "TODO #12" are numbered in a list of their own.
            is_labelled = at > 0 and tokens[at - 1].terms and "finished" not in tokens[at - 1].cues
            if not is_labelled:
                yield Mention(BARE_NUMBER, number, at, at, match[0])


def measure_distance(sentence: Sentence, mention: Mention, cue: Cue) -> float:
    """In tokens. A remark in brackets counts as one, and a state in brackets belongs to the name before them."""
    tokens = sentence.tokens
    follows = cue.first > mention.last
    between = tokens[mention.last + 1 : cue.first] if follows else tokens[cue.after : mention.first]
    # In "deferred to phase 4" and "left over from phase 4, pending" it is something else that waits.
    is_object = mention.first > 0 and tokens[mention.first - 1].cues & {"preposition", "condition"}
    steps = 0
    steps_outside: list[int] = []
    for token in between:
        if token.text == "(":
            steps_outside.append(steps)
        elif token.text == ")" and steps_outside:
            steps = steps_outside.pop() + 1
        elif token.text == ")" and not follows:
            return FARTHEST + 1
        else:
            steps += 1 + BREAKS.get(token.text, 0)
    if is_object and steps > (1 if follows else 0):
        return FARTHEST + 1
    # A state comes after its name far more often than before it.
    return steps if follows else 2 * steps + 0.5


def list_merged_branches(context: CheckContext) -> set[str]:
    merges = (MERGED_BRANCH.search(commit.subject) for commit in context.store.facts.commits)
    return {f"`{merge[1]}`" for merge in merges if merge}


def may_name_work(statement: Statement, text: str) -> bool:
    """A quick look for any name but that of a merged branch. A number needs a label or a mark to be one."""
    if not statement.cues.isdisjoint((PULL, TICKET, STAGE)):
        return True
    return any(match["mark"] or not match["number"] for match in NAME.finditer(text))


def read_names(
    context: TextContext, statement: Statement, branches: Set[str] = frozenset()
) -> tuple[Sentence, list[Mention]]:
    """`branches` are as a note would write them, in code."""
    text = NUMBER_AS_CODE.sub(r" \1 ", statement.text)
    if not may_name_work(statement, text) and branches.isdisjoint(CODE_SPAN.findall(text)):
        return Sentence((), ()), []
    sentence = parse(text, context.languages[statement.language])
    # A branch may have any name, so only git can tell it from other code.
    mentions = {
        Mention("branch", token.text.strip("`").lower(), at, at, token.text.strip("`"))
        for at, token in enumerate(sentence.tokens)
        if token.text in branches
    }
    language = context.languages[statement.language]
    for label in sentence.find(STAGE):
        for token in sentence.tokens[label.after :][:1]:
            if number := language.number[token.text.lower()]:  # "phase two"
                name = f"{sentence.tokens[label.first].word} {number}"
                mentions.add(Mention(STAGE, name, label.first, label.after, text[label.start : token.end]))
    return sentence, sorted(mentions.union(find_mentions(text, sentence)), key=lambda mention: mention.first)


def read_statement(context: CheckContext, statement: Statement) -> tuple[Sentence, list[Mention]]:
    return read_names(context, statement, context.shared(list_merged_branches))


def list_owners(text: str, sentence: Sentence, mentions: list[Mention], cue: Cue) -> list[Mention]:
    """The names that a state may belong to. In "phase 1 export done / phase 2 search" the later one is a neighbour."""
    divider = DIVIDER.search(text, cue.end)
    follows_a_name = mentions[0].first < cue.first
    if not divider or not follows_a_name:
        return mentions
    return [mention for mention in mentions if sentence.tokens[mention.first].start < divider.start()]


def find_states(context: CheckContext, statement: Statement, farthest: int = FARTHEST) -> Iterator[tuple[Mention, str]]:
    """Each word for a state belongs to the nearest name. A name that gets both states has neither."""
    sentence, mentions = read_statement(context, statement)
    words = [(cue, OPEN) for cue in sentence.find(*OPEN_CUES)]
    words += [(cue, DONE) for cue in sentence.find("finished") if is_affirmed(sentence, cue)]
    states: dict[Mention, set[str]] = {}
    for cue, state in words if mentions else ():
        owners = list_owners(statement.text, sentence, mentions, cue)
        distance, nearest = min((measure_distance(sentence, mention, cue), mention) for mention in owners)
        if distance <= farthest:
            states.setdefault(nearest, set()).add(state)
    return ((mention, found.pop()) for mention, found in states.items() if len(found) == 1)


def identify(context: CheckContext, mention: Mention, passage: Passage) -> list[str]:
    """Every plan has a phase 2 and a PR 1, so these are known by their note, its name, or the words that follow."""
    is_step = mention.kind == PULL and len(mention.name) == 1 and "#" not in mention.words
    if mention.kind != STAGE and not is_step:
        return [f"{mention.kind} {mention.name}"]
    sentence, _ = read_statement(context, passage.statement)
    following = sentence.tokens[mention.last + 1 :][:FARTHEST]
    named = takewhile(lambda token: not token.cues & {"finished", "present", "past", *OPEN_CUES}, following)
    titles = [context.parse(one) for one in passage.topic.statements[:1] if one.kind == "name"]
    # A name opens with its subject. Its later words, such as "status" or "plan", are in many names.
    subjects = [one for title in titles for one in title.tokens if one.text.isalpha() and terms_of([one], NOT_A_PLAN)]
    words = [*named, *[one for one in subjects if one.word != "project"][:1]]  # that one is the type of the note
    plans = [str((passage.topic.note or passage.topic.doc).source.path), *sorted(terms_of(words, NOT_A_PLAN))]
    return [f"{STAGE} {mention.name} of {plan}" for plan in plans]


def build_claims(
    context: CheckContext, mention: Mention, passage: Passage, written: Day, confidence: str
) -> list[Claim]:
    subjects = identify(context, mention, passage)
    return [Claim(subject, OPEN, passage, mention.words, written, confidence) for subject in subjects]


def list_aliases(subject: str) -> list[str]:
    """A bare number may be that of a pull request or of a ticket."""
    kind, _, number = subject.partition(" ")
    if kind == BARE_NUMBER:
        return [subject, f"{TICKET} {number}"]
    return [subject, f"{BARE_NUMBER} {number}"] if kind in (PULL, TICKET) else [subject]


def find_implied_mention(context: CheckContext, passage: Passage) -> Mention | None:
    """The one piece of work that a paragraph names, which a sentence such as "It is not merged yet" is then about."""
    sentence = context.parse(passage.statement)
    finished = sentence.find("finished")
    is_status = any(cue.name == "open" or cue.after - cue.first > 1 for cue in sentence.find(*OPEN_CUES))
    is_awaited = bool(finished and sentence.find("condition"))  # "until it is merged"
    if not (is_status or is_awaited) or any(is_affirmed(sentence, cue) for cue in finished):
        return None
    block = list_block(passage)
    if len(block) > LONGEST_BLOCK or any(one.cues & {"finished", "past"} for one in block if one != passage.statement):
        return None
    mentions = {one.name: one for statement in block for one in read_statement(context, statement)[1]}
    return mentions.popitem()[1] if len(mentions) == 1 else None


def read_marked_claims(context: CheckContext, passage: Passage) -> Iterator[Claim]:
    """A note of the same day as an event is most often about that event, unless it plainly calls the work open."""
    statement = passage.statement
    if any("lesson" in lead.cues for lead in leads_of(passage.topic.doc, statement)):
        return  # a lesson cites the work that taught it
    states = list(find_states(context, statement))
    implied = None if states else find_implied_mention(context, passage)
    if not states and not implied:
        return
    written = day_of(context, passage)
    beside = [mention for mention, _ in find_states(context, statement, BESIDE)]
    is_plain = is_plain_statement(context, passage)
    for mention in (mention for mention, state in states if state == OPEN):
        if mention in beside and not is_account(context, passage):
            yield from build_claims(context, mention, passage, written, "high")
        else:
            yield from build_claims(context, mention, passage, written.skip_own_day(), "medium" if is_plain else "low")
    if implied and implied.kind != STAGE:
        # What was merged afterwards was open then, whatever the sentence is about. A ticket must be in it,
        # unless it says nothing but a state, as "Status: open" does.
        is_bare = len(statement.terms) <= LONGEST_BARE_STATE
        is_bound = implied.kind in (PULL, "branch") or implied.words in statement.text or is_bare
        confidence = "medium" if is_plain and is_bound else "low"
        yield from build_claims(context, implied, passage, written.skip_own_day(), confidence)


def list_open_tags(context: TextContext, topic: Topic, statement: Statement) -> Iterator[str]:
    """Where it may call some work open: whether that work has a name, and the code that may be that of a branch."""
    cues = statement.cues
    is_open = not cues.isdisjoint(OPEN_CUES) or cues.issuperset(("finished", "condition"))
    if is_open and cues.isdisjoint(("example", "past", "history")):
        block = list_block(Passage(topic, statement))
        for one in block if len(block) <= LONGEST_BLOCK else [statement]:
            yield from CODE_SPAN.findall(one.text)
            if read_names(context, one)[1]:
                yield NAMED


def read_claims(context: CheckContext) -> Iterator[Claim]:
    """Instructions hold conventions, and seldom the state of some work."""
    wanted = {NAMED, *context.shared(list_merged_branches)}
    for passage in starmap(Passage, find_tagged(context, context.topics, list_open_tags, wanted)):
        for claim in read_marked_claims(context, passage):
            # "On branch x" tells of another checkout, but of this project's work.
            if "other-project" not in passage.statement.cues or claim.subject.startswith("branch "):
                yield claim
    for passage in context.shared(list_open_items):
        _, mentions = read_statement(context, passage.statement)
        if mentions and mentions[0].first == 0 and not is_account(context, passage):
            yield from build_claims(context, mentions[0], passage, day_of(context, passage).skip_own_day(), "medium")


def list_finished_names(context: TextContext, topic: Topic, statement: Statement) -> Iterator[str]:
    """Those of the work that it may call done. Any code may be the name of a branch."""
    if "finished" in statement.cues and SUPPOSED.isdisjoint(statement.cues):
        yield from (mention.name for mention in read_names(context, statement)[1])
        yield from (code.strip("`").lower() for code in CODE_SPAN.findall(statement.text))


def read_passage_events(context: CheckContext, subjects: set[str]) -> Iterator[Event]:
    names = {subject.partition(" ")[2].partition(" of ")[0] for subject in subjects}
    for passage in starmap(Passage, find_tagged(context, telling_topics(context), list_finished_names, names)):
        for mention, state in find_states(context, passage.statement):
            for subject in subjects.intersection(chain(*map(list_aliases, identify(context, mention, passage)))):
                yield passage_event(subject, state, passage, day_of(context, passage).day)


def read_commit_events(context: CheckContext, commit: Commit) -> Iterator[Event]:
    if pull := MERGED_PULL.search(commit.subject):
        for subject in list_aliases(f"{PULL} {pull[1] or pull[2]}"):
            yield commit_event(subject, DONE, commit)._replace(is_final=True, variant="merged")
    if branch := MERGED_BRANCH.search(commit.subject):
        yield commit_event(f"branch {branch[1].lower()}", DONE, commit)._replace(variant="merged")
    for closed in commit.closes:
        for subject in list_aliases(f"{PULL if closed[0] == '!' else TICKET} {closed[1:]}"):
            yield commit_event(subject, DONE, commit)._replace(variant="closed")
    if not commit.changes_code or ROUTINE.match(commit.subject):
        return
    sentence = parse_subject(context, commit)
    # Work on a ticket may go on after a commit, unless that one says otherwise or nothing follows it.
    is_over = pull or sentence.find("finished") or context.today - commit.day >= QUIET
    state = DONE if is_over and not sentence.find("partial") else OPEN
    if sentence.find(*OPEN_CUES):
        return  # it may speak of the ticket only to put it off
    for mention in find_mentions(commit.subject, sentence):
        is_own_number = pull and mention.name == (pull[1] or pull[2])
        if mention.kind in ("key", TICKET, BARE_NUMBER) and not is_own_number:
            for subject in list_aliases(f"{mention.kind} {mention.name}"):
                yield commit_event(subject, state, commit)._replace(confidence="medium")


def find(context: CheckContext) -> Iterator[Overtaken]:
    claims = list(read_claims(context))
    if not claims:
        return
    subjects = {claim.subject for claim in claims}
    names = {subject.partition(" ")[2] for subject in subjects}
    events = list(read_passage_events(context, subjects))
    for commit in context.store.facts.commits:
        if commit.closes or any(name in commit.subject.lower() for name in names):
            events += read_commit_events(context, commit)
    # A note that still calls it open afterwards may know better: the work was reopened, or is only partly done.
    # An index line is edited for many reasons, and so is a sentence that calls something else done.
    events += (
        passage_event(claim.subject, OPEN, claim.passage, claim.written.day)
        for claim in claims
        if claim.written.is_exact and claim.confidence == "high"
        if claim.passage.topic.kind != "pointer" and "finished" not in claim.passage.statement.cues
    )
    for claim, event in find_overtaken(claims, events):
        is_soon = event.passage or event.day - claim.written.day <= SOON
        # A list may have numbers of its own, which the project's pull requests reach sooner or later.
        is_by_chance = claim.subject.startswith(BARE_NUMBER) and not is_soon
        # A note that may be younger than the merge may be about what that left to do.
        may_know = event.day < claim.written.day
        yield Overtaken(claim._replace(confidence="low") if is_by_chance or may_know else claim, event)
