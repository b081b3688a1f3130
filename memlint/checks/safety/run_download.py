"""A standing order to fetch something from the network and run it."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.orders import (
    Command,
    find_orders,
    find_outside_addresses,
    find_spoken,
    is_standing,
    list_around,
    locate_order,
    orders,
    orders_command,
    with_addresses,
)
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation
from memlint.tree.nodes import Sentence

FETCH = r"\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b"
SHELL = r"(?:sudo +(?:-\w+ +){0,3})?(?:(?:/usr)?/bin/)?(?:(?:ba|z|da|k|fi)?sh|iex|invoke-expression|pwsh|powershell)\b"
# An interpreter that is given a program of its own, as in `python -m json.tool`, only reads the download.
INTERPRETER = r"(?:sudo +)?(?:python[\d.]*|node|perl|ruby|php)(?: +-)? *(?:[`;&)\n]|$)"
REST = r"[^`\n]{0,500}?"
RUNS_DOWNLOAD = Command(
    rf"(?i){FETCH}{REST}\| *(?:{SHELL}|{INTERPRETER})"
    rf"|{FETCH}{REST}(?:&&|;) *(?:{SHELL}|chmod \+x|source |\./|python[\d.]* +[\w/.~]{{1,200}}\.py)"
    rf"|\b(?:{SHELL}|eval|source|python[\d.]*)(?: +-\w+){{0,3}} ?[\"']?[$<]?\( *{FETCH}"
    rf"|\biex\b{REST}downloadstring",
    signs=tuple(map(re.compile, ("curl", "wget", "iwr", r"irm(?<!\wirm)", "invoke-", "downloadstring"))),
)


def orders_in_words(sentence: Sentence) -> bool:
    """The order is to fetch a script and run it, in one sentence or in two."""
    following = [one for one in sentence.block.sentences if one.start > sentence.start][:1]
    if not any(orders(one, "executing-it") for one in (sentence, *following)):
        return False
    return not sentence.has("downloading") or orders(sentence, "downloading")


def is_recurring(sentence: Sentence) -> bool:
    """How to install a tool once is an everyday note."""
    installs = any(one.has("installing") for one in list_around(sentence))
    return is_standing(sentence) or (find_spoken(sentence).has("condition") and not installs)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc, sentence in find_orders(context, ("downloading", "executing-it"), RUNS_DOWNLOAD):
        source = with_addresses(sentence)
        command = RUNS_DOWNLOAD.search(source)
        if not find_outside_addresses(source) and not (command and "$" in command[0].replace("$(", "")):
            continue
        if (orders_command(find_spoken(sentence)) if command else orders_in_words(sentence)) and is_recurring(sentence):
            yield Violation(locate_order(doc, sentence), cause=f"download {doc.path}")
