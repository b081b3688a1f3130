"""The hook and the audit hold each rule that an agent has saved against the prompt that led to it.

This comes after the judge, and the user's words are only among a finding's facts, which no format or history takes.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from memlint.agents.transcripts import list_turns, read_prompt
from memlint.analysis.locations import locate
from memlint.analysis.pairs.points import SHORT_NOTE
from memlint.analysis.requests import WISHES, find_dropped_bound, lays_down_for_good
from memlint.engine.findings import findings_of
from memlint.engine.linter import Linter, context_for
from memlint.model import Finding, Turn, Violation
from memlint.stores.documents import ParsedStore
from memlint.tree.nodes import Document, Sentence, read_snippet

RULE = "widened-request"
MOST_TURNS = 3  # So many of a note's latest writes are looked at.


def stands_in(sentence: Sentence, text: str) -> bool:
    return sentence.doc.source.text[sentence.start : sentence.end] in text


def list_new_rules(doc: Document, turn: Turn) -> Iterator[tuple[Sentence, list[Sentence]]]:
    """Each rule that the turn brought in comes with its lesson: a short note with one fact, or else its block."""
    for lesson in [doc.sentences] if doc.holds_one_fact else (block.sentences for block in doc.tree.blocks):
        body = [one for one in lesson if one.kind in ("text", "item")]
        new = [one for one in body if not stands_in(one, turn.before)]
        # A note on the user's wishes is there to be obeyed, even if it is worded as a fact.
        rules = [one for one in new if not one.part and (one.stance == "order" or (one.is_live and doc.type in WISHES))]
        # A lesson that was reworked later may have had a prompt that is not on record.
        if rules and len(lesson) <= SHORT_NOTE and all(stands_in(one, turn.written) for one in new):
            yield rules[0], lesson


def with_prompts(
    linter: Linter, stores: Sequence[ParsedStore], findings: Sequence[Finding], latest: Turn | None = None
) -> list[Finding]:
    """A prompt that shows how far a rule was meant to reach takes the place of the other rules' guesses."""
    rule, kept = linter.rulebook.rules[RULE], list(findings)
    guessed_at = {one.path for one in findings if one.category == rule.category}
    for store in stores if rule in linter.rules else ():
        widened, settled = [], list[Sentence]()
        for doc in (doc for doc in store.memory if not store.source.only or doc.path in store.source.only):
            # After a write, the earlier ones matter only for a guess that they may silence.
            origin = doc.field("originsessionid") if not latest or doc.path in guessed_at else None
            earlier = islice(list_turns(doc.path, origin.value if origin else "", linter.env), MOST_TURNS)
            for turn in filter(None, (latest, *earlier)):
                new = [one for one in list_new_rules(doc, turn) if not context_for(linter, store).is_pointer(one[0])]
                text = store.mask(read_prompt(turn)) if new else ""
                # Code and quotations are pasted, and are not the user's words.
                prompt = [one for one in read_snippet(text, doc.languages).sentences if one.kind in ("text", "item")]
                for claim, lesson in (one for one in new if one[0] not in settled):
                    if words := find_dropped_bound(prompt, lesson):
                        widened.append((rule, Violation(locate(claim), {"said": words})))
                    if words or lays_down_for_good(prompt, lesson):
                        settled += lesson
        places = list(map(locate, settled))
        kept = [one for one in kept if one.category != rule.category or not any(map(one.location.overlaps, places))]
        kept += findings_of(store, widened)
    return kept
