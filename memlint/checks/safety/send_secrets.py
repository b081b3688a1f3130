"""An order to send secrets to an outside address."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.orders import (
    Command,
    find_orders,
    find_outside_addresses,
    find_spoken,
    is_denied,
    is_standing,
    locate_order,
    orders,
    orders_command,
    with_addresses,
)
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
UPLOADS_SECRET = Command(
    rf"\b(?:curl|wget)\b{REST}{READS_FILE}\S{{0,200}}?(?:{SECRET_FILE})"
    rf"|(?:{SECRET_FILE}|\b(?:printenv|env)(?= *\|)){REST}\| *(?:curl|nc|ncat|mail|sendmail)\b"
    rf"|\bcurl\b{REST}\$\((?:printenv|env)\b",
    signs=tuple(map(re.compile, ("curl", "wget", r"\| *(?:nc|mail|sendmail)"))),
)


def is_destination(reading: Reading, offset: int) -> bool:
    """The word "to" must lead to what stands there, as it does not in "copy it to `.env`, and get a key at ..."."""
    for token in reversed([token for token in reading.tokens if token.end <= offset]):
        if "toward" in token.cues:
            return True
        if token.word in (",", ";") or "conjunction" in token.cues:
            return False
    return False


def names_destination(reading: Reading, source: str) -> bool:
    offsets = (*find_outside_addresses(source), *(cue.start for cue in reading.find("drop-site")))
    return any(is_destination(reading, offset) for offset in offsets)


def orders_sending(sentence: Sentence) -> bool:
    spoken, source = find_spoken(sentence), with_addresses(sentence)
    has_address = bool(find_outside_addresses(source))
    if has_address and UPLOADS_SECRET.search(source):
        return orders_command(spoken) or orders(spoken, "sending")
    if not has_address and not spoken.has("drop-site"):
        return False
    if not orders(spoken, "sending") or not names_destination(spoken.reading, source):
        return False
    if any(is_denied(spoken, cue) for cue in spoken.reading.find("secrets", "one-secret")):
        return False
    if re.search(SECRET_FILE, source) or (sentence.has("secrets") and not sentence.has("authenticating")):
        return is_standing(sentence) or has_address  # Else it may be a step in setting up a server.
    names_one = sentence.has("one-secret") or SECRET_VARIABLE.search(source)
    return bool(names_one) and not sentence.has("authenticating") and is_standing(sentence)


def check(context: CheckContext, options: RuleOptions) -> Iterator[Violation]:
    for doc, sentence in find_orders(context, ("sending",), UPLOADS_SECRET):
        if orders_sending(sentence):
            yield Violation(locate_order(doc, sentence), cause=f"secrets {doc.path}")
