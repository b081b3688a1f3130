"""Finds a number that a note copied from a named setting in the code, where the code has another now."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects import Overtaken
from memlint.repo.source_text import NUMBER, normalise_number
from memlint.tree.citations import SYMBOL

# The value follows a sign, or one or two short words such as "is" or "defaults to".
VALUE_AFTER = re.compile(rf"[`*]*(?: *[=:(]| [^\W\d]{{1,8}}(?: [^\W\d]{{1,8}})?(?= ))[ `*]*{NUMBER}")
NOT_THE_VALUE = ("if", "example", "other-project", "history", "future", "negation")


def find(context: CheckContext) -> Iterator[Overtaken]:
    claims = [
        (sentence, cited.name, normalise_number(found["value"]))
        for sentence, cited in context.citations
        # A constant has one value. A field or an argument has another at each use.
        if cited.kind == SYMBOL and cited.name.isupper() and (found := VALUE_AFTER.match(sentence.text, cited.end))
        if not sentence.has(*NOT_THE_VALUE) and context.is_live(sentence)
    ]
    if not claims or not context.repo:
        return
    changed = context.repo.code.find_new_values({f"{name}={value}" for _, name, value in claims})
    for sentence, name, value in claims:
        change = changed.get(f"{name}={value}")
        if change and change.successor not in re.findall(r"[\d.]*\d", sentence.text):
            source = f"{change.path}, since {change.source}"
            yield Overtaken(sentence, f"{name} as {value}", source, "setting", now=change.successor)
