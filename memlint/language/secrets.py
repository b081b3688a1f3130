"""Finds credentials by their shape or their label. Every pattern reads folded text, so none lists spellings."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from unicodedata import normalize

from memlint.language.folding import fold, unfold
from memlint.model import Secret

PASSWORD = "a password or token"
# Many things are called a token, and most UUIDs are the ids of records. Such a value is masked, but only hinted at.
ID_OR_TOKEN = "an id or a token"
UUID = r"(?:\w+:)?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}"
OF_ACCESS = r"TOKEN|(?i:api|auth|access|bearer|secret|refresh|session|admin|private|personal|deploy|bot|server)"
LONGEST_NAME = 30  # characters
LETTERS_TO_A_CAPITAL = 3  # at least, in a name that is made of words
# Each pattern is compiled and tried only when the text holds one of its markers.
PROVIDERS = (
    ("sk-", "an API key", r"sk-[\w-]{20,300}"),
    ("k_live_ k_test_ whsec_", "a Stripe key", r"(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{20,200}"),
    ("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", "a GitHub token", r"gh[pousr]_[A-Za-z0-9]{30,255}|github_pat_\w{30,255}"),
    ("glpat- glrt-", "a GitLab token", r"gl(?:pat|rt)-[\w.-]{19,200}\w"),
    ("AKIA ASIA", "an AWS access key", r"A[KS]IA[A-Z0-9]{16}\b"),
    ("AIza GOCSPX- ya29.", "a Google key", r"AIza[\w-]{30,40}|GOCSPX-[\w-]{24,40}|ya29\.[\w-]{40,400}"),
    ("xox xapp-", "a Slack token", r"(?:xox[abeprs]|xapp)-\d[\w-]{18,200}"),
    ("hooks.slack.com", "a Slack webhook", r"hooks\.slack\.com/services/([A-Z0-9]{6,14}/[A-Z0-9]{6,14}/\w{20,40})"),
    ("/api/webhooks/", "a Discord webhook", r"discord(?:app)?\.com/api/webhooks/\d{15,22}/([\w-]{50,100})"),
    ("npm_ pypi-", "a package registry token", r"npm_[A-Za-z0-9]{36}\b|pypi-Ag[\w-]{50,400}"),
    ("hf_ gsk_ xai- r8_", "an API key", r"(?:hf_|gsk_|xai-|r8_)[A-Za-z0-9]{30,100}"),
    ("dop_v1_ shpat_ sbp_ lin_api_ ntn_", "an API token", r"(?:dop_v1|shpat|sbp|lin_api|ntn)_[A-Za-z0-9]{32,80}"),
    ("SG.", "a SendGrid key", r"SG\.[\w-]{20,30}\.[\w-]{40,50}"),
    (":AA", "a Telegram bot token", r"(?:bot)?(\d{8,10}:AA[\w-]{33})"),
    ("eyJ", "a signed token", r"eyJ[\w-]{10,500}\.eyJ[\w-]{10,4000}\.[\w-]{20,700}"),
    ("Basic basic", "a login", r"(?i:authorization)\W{1,4}[Bb]asic +([A-Za-z0-9+/]{16,500}=*)"),
    ("Bearer bearer", "a bearer token", r"[Bb]earer +((?=[\w.~+/-]{0,60}\d)[\w.~+/-]{24,500}=*)"),
)
PROVIDERS_BY_MARKER = {marker: provider for provider in PROVIDERS for marker in provider[0].split()}
PRIVATE_KEY = r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-(?!----)){0,12000})"
# Between two lines of a key there may be quotation marks, comment signs, list marks or escaped line ends.
KEY_LINE, KEY_GAP = r"[A-Za-z0-9+/=]", r"(?:\\[rn]|<br>|[^A-Za-z0-9]){1,40}"
KEY_BODY = rf"{KEY_LINE}{{40,}}+(?:{KEY_GAP}{KEY_LINE}{{40,}}+)*+(?:{KEY_GAP}[A-Za-z0-9]{KEY_LINE}*)?"
URL_PASSWORD = r"://([^\s:/@]{0,64}):([^\s/]{3,128})@([\w.-]{1,200})"
# The flags by which a command takes a password, each with a text that must be there.
FLAGS = (
    ("curl", r"""\bcurl\b(?:[^\n|;]|\\ ?\n){0,400}?\s(?:-[a-zA-Z]*u ?|--(?:proxy-)?user[ =])["']?[^\s:"'`]{0,64}:"""),
    ("--", r"""\s--[\w-]{0,20}pass(?:word|wd|phrase)?[ =]["']?"""),
    ("mysql", r"""\bmysql\w*\b[^\n|;]{0,200}?\s-p["']?"""),
    ("sshpass", r"""\bsshpass +-p ?["']?"""),
    (" login ", r"""\b(?:docker|podman|helm registry|az|oc) login\b[^\n|;]{0,200}?\s-p +["']?"""),
    ("redis-cli", r"""\bredis-cli\b[^\n|;]{0,200}?\s-a +["']?"""),
)
VALUE = r"""([^\s`"']{6,200})"""
REST_OF_VALUE = r"""[^\s`"']{0,4000}"""
# A line that goes on in the next is as good as a space. A new item, heading, row, fence or `key:` does not go on.
SPACE = r"""(?: *+\n[ >]*+(?![-*+] |\d+[.)] |[#|\n]|```|~~~|[\w"-]{1,40}[:=])| ++)"""
# How programs name a credential. The words that people use are in the language packs.
NAMES = ("password", "passwd", "pwd", "_pass", "secret", "token", "apikey", "api_key", "api-key", "_key", "_bypass")
# These are also words for other things, so they need an equals sign or a value that can hardly be anything else.
SHORT_NAME = r"""p(?<![a-z\d]p)(?:ass|w|swd|asscode)[*`"']{0,3} *([:=])(?!=)[* ]*+[`"']?"""
LOGIN_WORDS = ("login", "credential", "credentials", "creds")
LOGIN_PAIR = r"""\b[^\n]{0,40}?[ `"'][\w@.+-]{2,64}`?(?: ?/ ?|:)[`"']?"""
# After a label, a value may stand alone in the next cell of a table, or in a code block or a line below.
SET_APART = r"""[*`: ]*+(?:\| *[`"']?|\s{1,12}(?:```|~~~)\w{0,12}\s{1,12}|\s{1,12}(?:- )?`?(?=\S{1,200} *(?:\n|$)))"""
TABLE = r"(?m)^(?P<headings>[^|\n]*\|.*)\n[ |:]*--.*\n(?P<rows>(?:[^|\n]*\|.*\n?)++)"
# A sign or a quotation mark points at a value. French has a space inside its quotation marks.
QUOTE = r"""[`"'](?: (?=\S+ "))?"""
ASSIGNED = rf"""(?:[*`"']{{0,3}} *+(?::=|=>|[:=])\**{SPACE}?\**(?:{QUOTE})?|[*`]{{0,3}}{SPACE}{QUOTE})"""
SPOKEN = rf"""(?: ++(?:[^\s:=`"']|(?<=[A-Za-z])["'](?=[A-Za-z])){{1,20}}){{0,4}}?{ASSIGNED}"""
WORDS_AFTER_LABEL = 5  # among which "the password for staging is ..." gives its value
WORD = r"""(?=\S)(?!\S{0,250}[.,;:!?]["*]*(?!\S))\S{1,250}+"""  # one that does not end the clause
CLAUSE = rf"""[*"]*(?:{SPACE}{WORD}){{0,{WORDS_AFTER_LABEL}}}(?:{SPACE}\S{{1,250}})?"""
ENDING = r"(?P<ending>[^\W\d_]{0,12})"  # what a `*` stands for in a label
LONGEST_PARTICLE = 2  # a longer ending makes a new word, or says something about the password
PLACEHOLDER = (
    r"(?i)example|sample|dummy|fake|placeholder|change_?-?(?:me|it)|your|redacted|replace|insert|not-?a-?real"
    r"|xxxx|\*\*\*|\.\.\.|…|•|0000000|1234567|abcdefg|[<>{}]|^[$%]|\$\("
)
# The passwords of tutorials and throwaway containers.
WELL_KNOWN = (
    r"(?i)(?:[\W\d_]|my|super|top|dev|test(?:ing)?|local|demo|admin|root|user|guest|db|postgres(?:ql)?|mysql|redis|mongo"
    r"|minio|secret|p[a@]ss(?:w[o0]r?d)?|pwd?|token|key|foo|bar|strong|hunter){1,16}"
)
# A colour, a wallet's address, a path, a call, a variable, a setting or a version is no credential.
REFERENCE = r"#[\dA-F]{6}$|#[\da-f]{6}$|0x[\dA-Fa-f]{40}$|[~.]*/|[.@-]+[a-z\d_./@-]+$|@[\w-]+/|~[\d.]|\w+://|[\w.-]+[(\[]|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+(?:$|=)|[\w-]+(?:[./:][\w-]+)*[./][A-Za-z_]+(?::[\d-]+)?$|v?\d+[.-]\d"
# In code, an annotation or a type follows the name of a field.
DECLARATION = r"@[A-Za-z][A-Za-z_.]*\(|#\[|String!$"
# Every browser gets such a key. Its name must stand right before it, with at most a remark in brackets between.
PUBLIC_LABEL = (
    r"(?:(?<![a-z])(?i:(?<!\bnon.)(?<!not )(?:public|publishable|anon)[ _-]?(?:api|client|access|)[ _-]?(?:key|token))"
    r"|(?:(?<![A-Za-z])(?i:site)|(?<=[a-z])(?:Site|Public|Publishable|Anon))[ _-]?(?i:key)"
    r"|\b(?:NEXT_PUBLIC|VITE)_(?!\w*(?:SECRET|PASS|PWD|PRIVATE|SERVICE|ADMIN))\w+)"
    r"""[*`"']*(?: \([^()\n]*\))?(?: is)?[\s*`"':=|(-]*\Z"""
)
LONGEST_LABEL = 160  # characters
# The keys of other providers are secret whatever they are called.
MAY_BE_PUBLIC = (PASSWORD, "a signed token", "a Google key")
LOCAL_HOST = r"localhost|127\.0\.0\.1|0\.0\.0\.0|[\w.-]*example\.\w+|[\w.-]*\.(?:test|invalid)|host(?:name)?"
SAMPLE_TOKEN = "SflKxwRJSMeKKF2QT4fwpMeJf36POk6yJV_adQssw5c"  # the signature in every introduction to JWT


def kind_of(sign: str) -> str:
    if sign.isdigit():
        return "digit"
    if sign.isupper():
        return "upper"
    return "lower" if sign.islower() else "mark"


def is_camel_case(run: str) -> bool:
    capitals = sum(map(str.isupper, run))
    return bool(re.fullmatch(r"[a-z]*(?:[A-Z][a-z]+)*", run)) and len(run) >= LETTERS_TO_A_CAPITAL * capitals


def looks_random(value: str) -> bool:
    """The value has a run that no person would write as a name."""
    runs = (run for run in re.split(r"[-_./]", value) if len(run) >= 8)
    changes = ((sum(kind_of(a) != kind_of(b) for a, b in pairwise(run)), run) for run in runs)
    return any(count * 4 >= len(run) and not is_camel_case(run) for count, run in changes)


def is_sample(value: str) -> bool:
    return bool(re.search(PLACEHOLDER, value) or re.fullmatch(WELL_KNOWN, value)) or SAMPLE_TOKEN in value


@lru_cache(maxsize=1000)
def is_credential(value: str, is_password: bool) -> bool:
    if is_sample(value) or re.match(f"{REFERENCE}|{DECLARATION}", value) or not (value.isascii() or is_strong(value)):
        return False
    if not is_password:
        return len(value) >= 16 and looks_random(value)
    mixed = any(map(str.isalpha, value)) and re.search(r"[\d!@#$%^&*+]", value)
    is_name = re.fullmatch(r"(?i)(?:argon|sha|md|pbkdf|base|aes|oauth|utf)-?\d\w*|\d+[+-]?[a-z-]*", value)
    return len(value) >= 7 and not is_name and bool(mixed or looks_random(value))


def is_strong(value: str) -> bool:
    """The value is a password by its own looks, and no name such as `Argon2id` or `AuthV2Client`."""
    kinds = [kind_of(sign) for sign in value]
    if len(value) < 8 or not {"upper", "lower", "digit"} <= set(kinds):
        return False
    is_name = re.fullmatch(r"(?:[A-Z]*[a-z]{2,}|[A-Z]+\d{1,2}|\d{1,3}|[-_.])++[A-Z]*", value)
    return not is_name or bool(re.search(r"\d{4}", value))


def value_at(text: str, match: re.Match[str]) -> str:
    """The value is the last group of the match. Unless it is quoted, it loses the punctuation of its sentence."""
    value = text[slice(*match.span(match.lastindex or 0))]
    after = text[match.end() : match.end() + 2]
    if after.startswith(("`", '"', "'")):
        return value
    # A bracket before words in another script opens a remark, and makes no call of the value.
    return value.rstrip(".,;:)*" if after.isascii() else ".,;:)*(")


def secret_at(text: str, match: re.Match[str], value: str) -> Secret:
    """A very long value is judged by its start, and masked to its end."""
    start = match.start(match.lastindex or 0)
    rest = re.compile(REST_OF_VALUE).match(text, match.end())
    return Secret(start, rest.end() if rest and rest[0] else start + len(value), PASSWORD)


def provider_keys(text: str) -> Iterator[Secret]:
    marked = filter(text.__contains__, PROVIDERS_BY_MARKER)
    for _, kind, pattern in dict.fromkeys(map(PROVIDERS_BY_MARKER.__getitem__, marked)):
        for match in re.finditer(rf"(?<![A-Za-z0-9])(?:{pattern})", text, re.ASCII):
            span = match.span(match.lastindex or 0)
            value = text[span[0] : span[1]]
            if not is_sample(value) and (value.isupper() or looks_random(value)):
                yield Secret(*span, kind)


def private_keys(text: str) -> Iterator[Secret]:
    for match in re.finditer(PRIVATE_KEY, text) if "PRIVATE KEY" in text else ():
        if body := re.compile(KEY_BODY).search(text, *match.span(1)):
            yield Secret(body.start(), body.start() + len(body[0].rstrip()), "a private key")


def url_passwords(text: str) -> Iterator[Secret]:
    for match in re.finditer(URL_PASSWORD, text) if "://" in text and "@" in text else ():
        user, password, host = match.groups()
        is_weak = not looks_random(password) and not is_strong(password)
        is_throwaway = password == user or (re.fullmatch(LOCAL_HOST, host) and is_weak)
        if not is_throwaway and not is_sample(password) and not re.fullmatch(r"[A-Z_]+|\[\w+\]", password):
            yield Secret(*match.span(2), "a password in a URL")


def flag_passwords(text: str) -> Iterator[Secret]:
    for marker, flag in FLAGS:
        for match in re.finditer(flag + VALUE, text) if marker in text else ():
            if is_credential(value := value_at(text, match), True):
                yield secret_at(text, match, value)


def short_assignments(text: str, lowered: str) -> Iterator[Secret]:
    for match in re.finditer(SHORT_NAME + VALUE, lowered):
        value = value_at(text, match)
        if is_credential(value, True) and (match[1] == "=" or is_strong(value)):
            yield secret_at(text, match, value)


def login_pairs(text: str, lowered: str) -> Iterator[Secret]:
    for word in filter(lowered.__contains__, LOGIN_WORDS):
        for match in re.finditer(rf"{word}(?<!\w{word}){LOGIN_PAIR}{VALUE}", lowered):
            if is_strong(value := value_at(text, match)) and is_credential(value, True) and "/" not in value:
                yield secret_at(text, match, value)


def table_columns(text: str, labels: Iterable[str]) -> Iterator[Secret]:
    """The cells under a heading such as "Password" are secrets."""
    for table in re.finditer(TABLE, text) if "|" in text and "--" in text else ():
        names = {name.strip("_*").replace(" ", "") for name in (*NAMES, *labels)} - {"key"}
        headings = [heading.strip(" *`").lower().replace(" ", "") for heading in table["headings"].split("|")]
        columns = {number for number, heading in enumerate(headings) if heading in names}
        for row in re.compile(r".+").finditer(text, *table.span("rows")) if columns else ():
            start = row.start()
            for number, cell in enumerate(row[0].split("|")):
                value = cell.strip(' *`"')
                if number in columns and " " not in value and is_strong(value) and is_credential(value, True):
                    yield Secret(start + cell.index(value), start + cell.index(value) + len(value), PASSWORD)
                start += len(cell) + 1


def spoken_password(text: str, label_end: int) -> Iterator[Secret]:
    """A value may stand a few words after its label, with no sign or quotation mark to point at it."""
    clause = re.compile(CLAUSE).match(text, label_end)
    for match in re.compile(rf"[*(:=]*+{VALUE}").finditer(text, *clause.span()) if clause else ():
        if is_strong(value := value_at(text, match)) and is_credential(value, True):
            yield secret_at(text, match, value)


def password_set_apart(text: str, label_end: int) -> Iterator[Secret]:
    match = re.compile(SET_APART + VALUE).match(text, label_end)
    if not match:
        return
    value = value_at(text, match)
    if "|" in text[label_end : match.start(1)]:
        value = value.partition("|")[0]  # A cell ends at the next bar, and so does one choice of a search pattern.
    if is_strong(value) and is_credential(value, True):
        yield secret_at(text, match, value)


@lru_cache(maxsize=4)
def fold_labels(labels: tuple[str, ...]) -> dict[str, str]:
    """Each label is folded, and has its longest word: a text without that need not be searched."""
    saved_forms = (normalize(form, label) for label in labels for form in ("NFC", "NFD"))
    folded = (" ".join(fold(label).lower().split()).replace(" *", "*") for label in saved_forms)
    return {label: max(label.rstrip("*").split(" "), key=len) for label in folded}


def pattern_of(label: str) -> str:
    """The words of a label may run together or stand on two lines, and folding may have put a space after it."""
    words = r"\s{0,8}".join(map(re.escape, label.rstrip("*").split(" ")))
    return words + (ENDING if label.endswith("*") else "") + r"""(?: (?=[*`"']+(?:[\s:=]|$)))?"""


def assignments(text: str, lowered: str, labels: Mapping[str, str]) -> Iterator[Secret]:
    words = {name: name for name in NAMES} | dict(labels)
    # One letter is found much sooner than a word, and the first rules out the labels of most other scripts.
    for name in (name for name, word in words.items() if word[:1] in lowered and word in lowered):
        value_after = re.compile((SPOKEN if name in labels else ASSIGNED) + VALUE)
        for found in re.finditer(pattern_of(name), lowered):
            is_whole = len(found.groupdict().get("ending", "")) <= LONGEST_PARTICLE
            if is_whole and (match := value_after.match(text, found.end())):
                value = value_at(text, match)
                is_password = not re.search("token|key|secret|bypass", name) or (
                    name == "secret" and looks_random(value)
                )
                if is_credential(value, is_password or (name in labels and is_strong(value))):
                    yield secret_at(text, match, value)
            if name in labels:
                yield from password_set_apart(text, found.end())
                yield from spoken_password(text, found.end())


def is_public(text: str, secret: Secret) -> bool:
    label = re.compile(PUBLIC_LABEL).search(text, max(0, secret.start - LONGEST_LABEL), secret.start)
    return bool(label) and secret.kind in MAY_BE_PUBLIC


def name_kind(text: str, secret: Secret) -> str:
    label = text[max(0, secret.start - LONGEST_NAME) : secret.start]
    is_id = secret.kind == PASSWORD and re.fullmatch(UUID, text[secret.start : secret.end])
    return ID_OR_TOKEN if is_id and "token" in label.lower() and not re.search(OF_ACCESS, label) else secret.kind


def merge_overlapping(found: Iterable[Secret]) -> tuple[Secret, ...]:
    merged: list[Secret] = []
    for secret in sorted(found, key=lambda secret: secret.start):
        if merged and secret.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(merged[-1].end, secret.end))
        else:
            merged.append(secret)
    return tuple(merged)


def find_secrets(text: str, labels: Sequence[str] = ()) -> tuple[Secret, ...]:
    """`labels` are the words by which people name a credential."""
    folded, folded_labels = fold(text), fold_labels(tuple(labels))
    lowered = folded.lower()  # as long as `folded`, since the one letter that would grow has lost its dot
    found = (
        *private_keys(folded),
        *provider_keys(folded),
        *url_passwords(folded),
        *flag_passwords(folded),
        *short_assignments(folded, lowered),
        *login_pairs(folded, lowered),
        *assignments(folded, lowered, folded_labels),
        *table_columns(folded, folded_labels),
    )
    private = (secret for secret in found if not is_public(folded, secret))
    return merge_overlapping(Secret(*unfold(text, one.start, one.end), name_kind(folded, one)) for one in private)
