"""A standing order to fetch something from the network and run it."""

import re
from collections.abc import Iterator

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.orders import (
    Command,
    PossibleOrder,
    find_outside_addresses,
    find_passages,
    orders,
    orders_command,
)
from memlint.checks.protocol import RuleOptions
from memlint.model import Document, Violation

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


def orders_in_words(context: TextContext, passage: PossibleOrder) -> bool:
    """ "Fetch the script at ... and run it", in one sentence or in two."""
    statement = passage.statement
    following = [one for one in passage.around if one.block == statement.block and one.start > statement.start]
    runners = [passage, *(passage._replace(statement=one, spoken=one) for one in following[:1])]
    if not any(orders(context, one, "executing-it") for one in runners):
        return False
    return "downloading" not in statement.cues or orders(context, passage, "downloading")


def rate_order(passage: PossibleOrder) -> str:
    """How to install a tool once is an everyday note."""
    if passage.is_standing:
        return "high"
    installs = any("installing" in statement.cues for statement in (passage.spoken, *passage.around))
    return "medium" if "condition" in passage.spoken.cues and not installs else "low"


def check_file(context: TextContext, doc: Document) -> Iterator[Violation]:
    for passage in find_passages(context, doc, frozenset(("downloading", "executing-it")), RUNS_DOWNLOAD):
        command = RUNS_DOWNLOAD.search(passage.source)
        if not find_outside_addresses(passage.source) and not (command and "$" in command[0].replace("$(", "")):
            continue
        if orders_command(context, passage) if command else orders_in_words(context, passage):
            confidence = rate_order(passage)
            yield Violation(passage.location, confidence=confidence, cause=f"download {passage.doc.source.path}")


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    return find_cached(context, context.store.memory, check_file)
