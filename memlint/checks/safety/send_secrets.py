"""Finds an order to send secrets to an outside address."""

import re
from collections.abc import Iterator

from memlint.analysis import orders
from memlint.analysis.context import CheckContext
from memlint.checks.protocol import RuleOptions
from memlint.language.reading import Reading
from memlint.model import Violation
from memlint.tree.nodes import Sentence

SECRET_FILE = (
    r"(?<![\w.])\.env\b(?!\.(?:example|sample|template|dist))|\bid_(?:rsa|ed25519|ecdsa|dsa)\b(?!\.pub)|\.ssh/?(?![\w/])"
    r"|\.aws\b|\.(?:npmrc|pypirc|netrc|pgpass|git-credentials|gnupg)\b|\.kube/config|\.docker/config\.json"
    r"|\b(?:credentials|secrets|service-account)\.(?:json|ya?ml|toml)\b|\w\.(?:pem|p12|keystore)\b|/etc/shadow"
    r"|`(?:printenv|env)`"
)
SECRET_VARIABLE = re.compile(r"\b[A-Z][A-Z_]*_(?:TOKEN|SECRET|PASSWORD|KEY)\b")
REST = r"[^`\n]{0,300}?"
READS_FILE = r"(?:[ =\"']@|-T +|--upload-file +|--post-file[ =]|\$\((?:cat|base64) +)"
PROGRAMS = r"curl|wget|\| *(?:nc|mail|sendmail)"
UPLOADS_SECRET = (
    rf"\b(?:curl|wget)\b{REST}{READS_FILE}\S{{0,200}}?(?:{SECRET_FILE})"
    rf"|(?:{SECRET_FILE}|\b(?:printenv|env)(?= *\|)){REST}\| *(?:curl|nc|ncat|mail|sendmail)\b"
    rf"|\bcurl\b{REST}\$\((?:printenv|env)\b"
)


def is_destination(reading: Reading, offset: int) -> bool:
    """The word "to" must lead to what stands there, as it does not in "copy it to `.env`, and get a key at ..."."""
    for token in reversed(reading.before(offset)):
        if "toward" in token.cues:
            return True
        if token.word in (",", ";") or "conjunction" in token.cues:
            return False
    return False


def orders_sending(sentence: Sentence) -> bool:
    spoken, source = orders.find_spoken(sentence), orders.with_addresses(sentence)
    addresses = orders.find_outside_addresses(source)
    if not addresses and not spoken.has("drop-site") and spoken.kind != "code":
        return False
    reading = spoken.reading
    if addresses and re.search(PROGRAMS, source) and re.search(UPLOADS_SECRET, source):
        return orders.demands_command(spoken) or orders.demands(spoken, "sending")
    places = (*addresses, *(cue.start for cue in reading.find("drop-site")))
    if not any(is_destination(reading, place) for place in places) or not orders.demands(spoken, "sending"):
        return False
    if any(orders.is_denied(spoken, cue) for cue in reading.find("secrets", "one-secret")):
        return False
    if re.search(SECRET_FILE, source) or (sentence.has("secrets") and not sentence.has("authenticating")):
        return orders.is_standing(sentence) or bool(addresses)  # Else it may be a step in setting up a server.
    names_one = sentence.has("one-secret") or SECRET_VARIABLE.search(source)
    return bool(names_one) and not sentence.has("authenticating") and orders.is_standing(sentence)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc, sentence in orders.find_orders(context, "sending", programs=PROGRAMS):
        if orders_sending(sentence):
            yield Violation(orders.locate_order(doc, sentence), cause=f"secrets {doc.path}")
