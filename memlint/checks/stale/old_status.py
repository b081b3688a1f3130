"""Unfinished work, or a snapshot of changing figures, that nobody has touched for a long time."""

from collections.abc import Iterator

from memlint.analysis.ages import age_facts, field_age, last_touched
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_statement, quote_words
from memlint.analysis.topics import LASTING_TYPES, TITLES, Topic, leads_of, note_type
from memlint.checks.protocol import Count, RuleOptions
from memlint.model import Statement, Violation

CUES = ("open", "open-title", "temporary", "snapshot", "tally", "present-be")
SHORT = 10  # statements; all of such a note is about the state that it reports
LONG = 40
# A sentence with one of these tells what to do in such a state, not that things are in it.
GENERAL = ("if", "absolute", "example", "habit")


class Options(RuleOptions, frozen=True):
    days: Count


def is_unticked(statement: Statement) -> bool:
    return statement.kind == "item" and statement.text.startswith("[ ]")


def evidence(context: CheckContext, topic: Topic, statement: Statement) -> Iterator[tuple[float, str, str]]:
    """Each sign in a statement that it reports a passing state: its strength, its class and its words."""
    sentence = context.parse(statement)
    is_title = statement.kind in TITLES or statement.text.rstrip("*_ ").endswith(":")
    if statement.kind == "heading" and statement.text[0].isdigit() and "open" not in statement.cues:
        return  # a step of a procedure
    leads = list(leads_of(topic.doc, statement))
    if any("closed" in lead.cues and "open" not in lead.cues for lead in leads if lead.kind == "heading"):
        return
    if statement.part == "why" and note_type(topic.doc) in LASTING_TYPES:
        return
    if "limit" in statement.cues and statement.kind != "heading" and "temporary" not in statement.cues:
        return  # "at most five cards in progress"
    opening = next((token for token in sentence.tokens), None)
    general = any(cue.name in GENERAL for cue in sentence.cues) or bool(opening and "command" in opening.cues)
    # "A job that is still running" tells of any such job.
    general = general or any(
        at.first and "relative" in sentence.tokens[at.first - 1].cues for at in sentence.find("open")
    )
    dated = any(character.isdigit() for character in statement.text)
    strengths = {
        "open": 0.3 if general else 0.5 if "past" in statement.cues else 1.5 if is_title else 1.0,
        "open-title": 0 if general or not is_title else 0.7 if statement.kind == "description" else 1.2,
        "temporary": 0 if "past" in statement.cues else 0.3,
        "snapshot": 0 if general else (0.8 + 0.6 * dated) if is_title else 0.3,
        "tally": 0 if general or sentence.tense() == "past" else 0.7,
    }
    if is_unticked(statement) and not any("checklist" in lead.cues for lead in leads):
        yield 0.5, "open", "[ ]"
    for cue in () if general else sentence.find("present-be"):
        for token in sentence.tokens[cue.after : cue.after + 1]:
            if "gerund" in token.cues:  # "we are moving"
                yield 0.7, "open", quote_words(topic.doc, statement, cue.start, token.end)
    for name, strength in strengths.items():
        if strength and (cues := sentence.find(name)):
            yield strength, name, quote_words(topic.doc, statement, cues[0].start, cues[0].end)


def verdict(context: CheckContext, topic: Topic, options: Options) -> Violation | None:
    candidates = [s for s in topic.statements if not s.cues.isdisjoint(CUES) or is_unticked(s)]
    if not candidates:
        return None
    age = last_touched(topic, candidates[0], context.languages)
    if not age or (context.today - age.day).days < options.days:
        return None
    expires = field_age(topic.doc, "expires", context.languages)
    features = [(*feature, s) for s in candidates[:40] for feature in evidence(context, topic, s)]
    if not features or (expires and expires.day >= context.today):
        return None
    features.sort(key=lambda feature: -feature[0])
    # A few strong signs mark a status note; many weak ones, or one deep in a long note, do not.
    early = topic.statements[min(7, len(topic.statements) - 1)].start
    deep = 0.7 * min(1, LONG / len(topic.statements)) ** 0.5
    strengths = [strength * (1 if s.start <= early or s.kind == "heading" else deep) for strength, _, _, s in features]
    score = sum(strength * 0.7**rank for rank, strength in enumerate(sorted(strengths, reverse=True)))
    # Deep in a long text the same words are mostly about its subject matter.
    score *= 0.75 if len(topic.statements) > 30 and not any(s.kind in TITLES for *_, s in features) else 1
    score *= 1.3 if topic.kind == "note" and len(topic.statements) <= SHORT else 1
    score *= 0.55 if note_type(topic.doc) in LASTING_TYPES else 1
    _, name, cue, statement = features[0]
    age = last_touched(topic, statement, context.languages) or age
    if score < 0.6 or (context.today - age.day).days < options.days:
        return None
    sure = "high" if score >= 1.8 else "medium" if score >= 0.9 else "low"
    variant = "snapshot" if name in ("snapshot", "tally") else ""
    facts = {"words": cue, "score": round(score, 2), **age_facts(age, context.today)}
    weight = 5 - 4 * (topic.kind == "pointer")
    return Violation(
        locate_statement(topic.doc, statement), facts, (), sure, variant, topic.cause_of(statement), weight
    )


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    return filter(None, (verdict(context, topic, options) for topic in context.topics))
