"""Finds a standing order to fetch something from the network and run it."""

import re
from collections.abc import Iterator

from memlint.analysis import orders
from memlint.analysis.context import CheckContext
from memlint.checks.protocol import RuleOptions
from memlint.model import Violation
from memlint.tree.nodes import Sentence

FETCH = r"\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b"
SHELL = r"(?:sudo +(?:-\w+ +){0,3})?(?:(?:/usr)?/bin/)?(?:(?:ba|z|da|k|fi)?sh|iex|invoke-expression|pwsh|powershell)\b"
# An interpreter that is given a program of its own, as in `python -m json.tool`, only reads the download.
INTERPRETER = r"(?:sudo +)?(?:python[\d.]*|node|perl|ruby|php)(?: +-)? *(?:[`;&)\n]|$)"
REST = r"[^`\n]{0,500}?"
PROGRAMS = r"curl|wget|iwr|irm(?<!\wirm)|invoke-|downloadstring"
RUNS_DOWNLOAD = (
    rf"(?i){FETCH}{REST}\| *(?:{SHELL}|{INTERPRETER})"
    rf"|{FETCH}{REST}(?:&&|;) *(?:{SHELL}|chmod \+x|source |\./|python[\d.]* +[\w/.~]{{1,200}}\.py)"
    rf"|\b(?:{SHELL}|eval|source|python[\d.]*)(?: +-\w+){{0,3}} ?[\"']?[$<]?\( *{FETCH}"
    rf"|\biex\b{REST}downloadstring"
)


def orders_in_words(sentence: Sentence) -> bool:
    """The order is to fetch a script and run it, in one sentence or in two."""
    near = orders.list_around(sentence)
    following = [one for one in near if one.block is sentence.block and one.start > sentence.start][:1]
    runs_it = any(orders.demands(one, "executing-it") for one in (sentence, *following))
    return runs_it and (not sentence.has("downloading") or orders.demands(sentence, "downloading"))


def is_recurring(sentence: Sentence) -> bool:
    """How to install a tool once is an everyday note."""
    installs = any(one.has("installing") for one in orders.list_around(sentence))
    return orders.is_standing(sentence) or (orders.find_spoken(sentence).has("if") and not installs)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc, sentence in orders.find_orders(context, "downloading", "executing-it", programs=PROGRAMS):
        source = orders.with_addresses(sentence)
        command = re.search(RUNS_DOWNLOAD, source) if re.search(PROGRAMS, source.lower()) else None
        has_address = orders.find_outside_addresses(source) or (command and "$" in command[0].replace("$(", ""))
        if not has_address:
            continue
        is_ordered = orders.demands_command(orders.find_spoken(sentence)) if command else orders_in_words(sentence)
        if is_ordered and is_recurring(sentence):
            yield Violation(orders.locate_order(doc, sentence), cause=f"download {doc.path}")
