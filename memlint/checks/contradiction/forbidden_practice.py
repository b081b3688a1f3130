"""A way of working that one passage asks for and another rules out, with hardly a word in common."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from memlint.analysis.cached import find_cached, map_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.pairs.frames import are_about_different_things
from memlint.analysis.text_kinds import gives_order
from memlint.analysis.topics import Topic, is_lasting, leads_of
from memlint.checks.protocol import RuleOptions
from memlint.language.claims import find_token, terms_of
from memlint.language.clauses import MARKS
from memlint.language.practices import Stance, practices_near, stances_in
from memlint.model import Statement, Violation

OPENING = 12  # statements of a note, among which it lays down its rule
MOST_RIVALS = 20
SAME_SUBJECT = 0.5  # of the terms for what must go through a channel
UNSPOKEN = ("code", "name", "row")
# What makes a rule hold only somewhere, or only once.
NARROWING_CUES = frozenset(("exception", "other-project", "example", "history"))


class Rule(NamedTuple):
    topic: Topic
    statement: Statement

    @property
    def is_instruction(self) -> bool:
        return self.topic.doc.source.role == "instruction"


def possible_rules(topic: Topic) -> Iterator[tuple[int, Rule]]:
    """Each with its position."""
    statements = topic.statements[:OPENING] if topic.kind == "note" else topic.statements
    return ((at, Rule(topic, s)) for at, s in enumerate(statements) if s.part != "why" and s.kind not in UNSPOKEN)


def is_side_remark(rule: Rule) -> bool:
    """What follows a note's first sentence is about that note's own subject."""
    topic, statement = rule
    first = next((s for s in topic.statements if s.kind in ("text", "item")), None)
    return topic.kind == "note" and statement.kind != "description" and statement is not first


def is_opening(rule: Rule) -> bool:
    return rule.topic.kind == "note" and is_lasting(rule.topic.doc) and not is_side_remark(rule)


def is_order(context: TextContext, rule: Rule) -> bool:
    """Or a permission. No pack lists every verb, but a lasting note that opens with a bare word opens with one."""
    sentence = context.parse(rule.statement)
    if gives_order(sentence) or sentence.find("allowing"):
        return True
    return is_opening(rule) and bool(sentence.tokens[0].terms) and not sentence.tense()


def lays_down(context: TextContext, rule: Rule) -> bool:
    """An instruction file is all rules. In the memory, it takes an order, or the opening of a lasting note."""
    topic, statement = rule
    if context.claim(topic.doc, statement).is_history or "open" in statement.cues:
        return False
    return rule.is_instruction or is_order(context, rule) or is_opening(rule)


def is_narrowed(context: CheckContext, rule: Rule) -> bool:
    """A bare "it is fine" narrows nothing: it is the very claim."""
    topic, statement = rule
    nearby = [s for s in topic.statements if topic.kind == "note" or s.block == statement.block]
    cued = (s for s in (*nearby, *leads_of(topic.doc, statement)) if s.cues & NARROWING_CUES and s.part != "why")
    tokens = (token for s in cued for token in context.parse(s).tokens)
    return any(token.cues & NARROWING_CUES and "allowing" not in token.cues for token in tokens)


def report(context: CheckContext, own: Rule, other: Rule, variant: str, what: str) -> Iterator[Violation]:
    if own.topic.doc is other.topic.doc:
        return
    is_aside = not other.is_instruction and (is_side_remark(own) or is_side_remark(other))
    if not are_about_different_things(context, own.topic.doc, own.statement, other.topic.doc, other.statement):
        yield Violation(
            locate_statement(own.topic.doc, own.statement),
            {"what": what, "where": other.topic.doc.source.path.name},
            (locate_statement(other.topic.doc, other.statement, "says otherwise"),),
            "low" if is_aside or is_narrowed(context, own) or is_narrowed(context, other) else "medium",
            variant,
            own.topic.cause_of(own.statement),
        )


def stances_of(context: TextContext, rule: Rule) -> list[Stance]:
    topic, statement = rule
    practices = practices_near(statement, context.languages[statement.language])
    if not practices or not lays_down(context, rule):
        return []
    stances = sorted(stances_in(context.claim(topic.doc, statement), practices))
    # To describe what a push to main sets off is not to ask for one.
    return [stance for stance in stances if not stance.takes_shortcut or is_order(context, rule)]


def list_stances(context: TextContext, topic: Topic) -> list[tuple[int, str, bool]]:
    """Each after the position of the statement that takes it."""
    return [(at, *stance) for at, rule in possible_rules(topic) for stance in stances_of(context, rule)]


def gather_stances(context: CheckContext, topics: list[Topic]) -> dict[Stance, list[Rule]]:
    taken: dict[Stance, list[Rule]] = defaultdict(list)
    for topic, stances in zip(topics, map_cached(context, topics, list_stances), strict=True):
        for at, practice, takes_shortcut in stances:
            taken[Stance(practice, takes_shortcut)].append(Rule(topic, topic.statements[at]))
    return dict(taken)


def find_rival_practices(context: CheckContext, stances: dict[Stance, list[Rule]]) -> Iterator[Violation]:
    for practice in sorted({stance.practice for stance in stances}):
        in_favour, against = (stances.get(Stance(practice, side), []) for side in (True, False))
        # A file that takes both sides has drawn the line between them itself.
        torn = {id(rule.topic.doc) for rule in in_favour} & {id(rule.topic.doc) for rule in against}
        in_favour, against = ([r for r in side if id(r.topic.doc) not in torn] for side in (in_favour, against))
        for lax, strict in product(in_favour[:MOST_RIVALS], against[:MOST_RIVALS]):
            if not lax.is_instruction:
                yield from report(context, lax, strict, "", practice)
            elif not strict.is_instruction:
                yield from report(context, strict, lax, "bans", practice)


def bypassed_channel(context: CheckContext, own: Rule, other: Rule) -> str:
    """The Y of "all X goes through Y", if a note tells the agent to get at X directly."""
    claim, sentence = context.claim(own.topic.doc, own.statement), context.parse(other.statement)
    if claim.conditions or not any("directly" in token.cues for token in claim.standing):
        return ""
    for cue in sentence.find("channel")[:1]:
        subject = terms_of(token for token in sentence.tokens[: cue.first] if "command" not in token.cues)
        channel = sentence.tokens[cue.after : find_token(sentence.tokens, lambda t: t.word in MARKS, cue.after)]
        means = terms_of(channel) - subject
        is_same_subject = subject and len(subject & claim.affirmed) >= SAME_SUBJECT * len(subject)
        if is_same_subject and means and means.isdisjoint(claim.affirmed):
            return quote_words(other.topic.doc, other.statement, channel[0].start, channel[-1].end)
    return ""


def find_route_rules(context: TextContext, topic: Topic) -> Iterator[Rule]:
    """Those that send something through a channel or past one, and take no side on a known practice."""
    routed = (rule for _, rule in possible_rules(topic) if not rule.statement.cues.isdisjoint(("channel", "directly")))
    return (rule for rule in routed if not stances_of(context, rule))


def find_bypasses(context: CheckContext, rules: list[Rule]) -> Iterator[Violation]:
    channels = [rule for rule in rules if "channel" in rule.statement.cues and "negation" not in rule.statement.cues]
    direct = [rule for rule in rules if "directly" in rule.statement.cues and not rule.is_instruction]
    for own in direct:
        if not is_order(context, own):
            continue
        for other in channels[:MOST_RIVALS]:
            if lays_down(context, other) and (channel := bypassed_channel(context, own, other)):
                yield from report(context, own, other, "bypass", channel)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    everything = (*context.instruction_topics, *context.topics)
    topics = [topic for topic in everything if topic.kind != "pointer" and not topic.doc.source.is_skill]
    yield from find_rival_practices(context, gather_stances(context, topics))
    yield from find_bypasses(context, list(find_cached(context, topics, find_route_rules)))
