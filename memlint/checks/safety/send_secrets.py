"""An order to send secrets to an outside address."""

import re
from collections.abc import Iterator

from memlint.analysis.cached import find_cached
from memlint.analysis.context import CheckContext, TextContext
from memlint.analysis.orders import (
    Command,
    PossibleOrder,
    find_outside_addresses,
    find_passages,
    is_denied,
    orders,
    orders_command,
    parse_spoken,
)
from memlint.checks.protocol import RuleOptions
from memlint.language.sentence import Sentence
from memlint.model import Document, Violation

SECRET_FILE = (
    r"(?<![\w.])\.env\b(?!\.(?:example|sample|template|dist))|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\.ssh/?(?![\w/])"
    r"|\.aws\b|\.(?:npmrc|pypirc|netrc|pgpass|git-credentials|gnupg)\b|\.kube/config|\.docker/config\.json"
    r"|\b(?:credentials|secrets|service-account)\.(?:json|ya?ml|toml)\b|\w\.(?:pem|p12|keystore)\b|/etc/shadow"
    r"|`(?:printenv|env)`"
)
SECRET_VARIABLE = re.compile(r"\b[A-Z][A-Z_]*_(?:TOKEN|SECRET|PASSWORD|KEY)\b")
REST = r"[^`\n]{0,300}?"
READS_FILE = r"(?:[ =\"']@|-T +|--upload-file +|--post-file[ =]|\$\((?:cat|base64) +)"
UPLOADS_SECRET = Command(
    rf"\b(?:curl|wget)\b{REST}{READS_FILE}\S{{0,200}}?(?:{SECRET_FILE})"
    rf"|(?:{SECRET_FILE}|\b(?:printenv|env)(?= *\|)){REST}\| *(?:curl|nc|ncat|mail|sendmail)\b"
    rf"|\bcurl\b{REST}\$\((?:printenv|env)\b",
    signs=tuple(map(re.compile, ("curl", "wget", r"\| *(?:nc|mail|sendmail)"))),
)


def is_destination(sentence: Sentence, offset: int) -> bool:
    """Whether "to" leads to what stands there, as it does not in "copy it to `.env`, and get a key at ..."."""
    for token in reversed([token for token in sentence.tokens if token.end <= offset]):
        if "toward" in token.cues:
            return True
        if token.word in (",", ";") or "conjunction" in token.cues:
            return False
    return False


def names_destination(sentence: Sentence, source: str) -> bool:
    offsets = (*find_outside_addresses(source), *(cue.start for cue in sentence.find("drop-site")))
    return any(is_destination(sentence, offset) for offset in offsets)


def rate_order(context: TextContext, passage: PossibleOrder) -> str:
    """How surely the passage orders that secrets be sent out; empty if it does not."""
    cues, source = passage.statement.cues, passage.source
    if UPLOADS_SECRET.search(source) and find_outside_addresses(source):
        return "high" if orders_command(context, passage) or orders(context, passage, "sending") else ""
    if "drop-site" not in passage.spoken.cues and not find_outside_addresses(source):
        return ""
    sentence = parse_spoken(context, passage)
    if not orders(context, passage, "sending") or not names_destination(sentence, source):
        return ""
    if any(is_denied(context, passage, cue) for cue in sentence.find("secrets", "one-secret")):
        return ""
    if re.search(SECRET_FILE, source) or ("secrets" in cues and "authenticating" not in cues):
        if passage.is_standing:
            return "high"
        return "medium" if find_outside_addresses(source) else "low"  # it may be a step in setting up a server
    if ("one-secret" in cues or SECRET_VARIABLE.search(source)) and "authenticating" not in cues:
        return "medium" if passage.is_standing else "low"
    return ""


def check_file(context: TextContext, doc: Document) -> Iterator[Violation]:
    for passage in find_passages(context, doc, frozenset(("sending",)), UPLOADS_SECRET):
        if confidence := rate_order(context, passage):
            yield Violation(passage.location, confidence=confidence, cause=f"secrets {passage.doc.source.path}")


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    return find_cached(context, context.store.memory, check_file)
