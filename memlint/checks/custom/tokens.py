"""A user's own rule is a list of token patterns for spaCy's Matcher."""

from collections.abc import Iterator
from typing import Any

from msgspec import field

from memlint.analysis.ages import describe_age, find_last_touch
from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span, quote_words
from memlint.checks.protocol import Count, RuleOptions
from memlint.language.libraries import blank_pipeline
from memlint.language.reading import own_words
from memlint.model import MemlintError, Violation


class TokenOptions(RuleOptions, frozen=True):
    language: str = "en"
    patterns: list[Any] = field(default_factory=list)
    days: Count = 0


def check(context: CheckContext, options: TokenOptions) -> Iterator[Violation]:
    from spacy.matcher import Matcher
    from spacy.tokens import Doc

    try:
        pipeline = blank_pipeline(options.language)
        matcher = Matcher(pipeline.vocab, validate=True)
        matcher.add("match", options.patterns, greedy="LONGEST")
        matcher(pipeline("a"))  # a pattern that needs a tagger or a parser fails only when it runs
    except (ImportError, ValueError, TypeError, AttributeError) as error:
        raise MemlintError(" ".join(str(error).split())[:300]) from None
    for sentence in context.sentences:
        if sentence.kind == "code" or sentence.block.setting == "record":
            continue
        pieces = own_words(sentence.text).replace("*", " ").split("`")
        prose = " ".join(" " * len(piece) if odd % 2 else piece for odd, piece in enumerate(pieces))
        tokens = [token for token in pipeline.tokenizer(prose) if not token.is_space]
        matches = matcher(Doc(pipeline.vocab, [token.text for token in tokens]))
        age = find_last_touch(context, sentence) if matches else None
        facts = describe_age(age, context.today) if age else {"days": 0}
        for _, first, after in matches if facts["days"] >= options.days else ():
            start, end = tokens[first].idx, tokens[after - 1].idx + len(tokens[after - 1])
            where = locate_span(sentence.doc, sentence.start + start, sentence.start + end)
            yield Violation(where, {"match": quote_words(sentence, start, end), **facts})
