"""Finds a package, a version or the value of a setting that a note gives, and that the project has since left."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.retrieval import gather_terms
from memlint.analysis.subjects import Overtaken
from memlint.repo.manifests import Pin, read_pins
from memlint.repo.source_text import NUMBER, normalise_number
from memlint.tree.citations import SYMBOL, Citation
from memlint.tree.nodes import Sentence

# A bare 0 is a count, as in "TypeScript: 0 errors".
VERSION = re.compile(r"(?<![\w.])[v^~]?(0(?:\.\d+)+|[1-9]\d{0,2}(?:\.\d+)*)(?:\.x)?(?![\w%+-]|\.\d|,\d)", re.ASCII)
LAST_NAMES = re.compile(r"(?:([A-Za-z][\w.-]*) )?(@?[A-Za-z][\w./-]*\w)[`*]*(?:@|==|:? [`*(]*|[`*]* \| )$")
# The value follows a sign, or one or two short words such as "is" or "defaults to".
VALUE_AFTER = re.compile(rf"[`*]*(?: *[=:(]| [^\W\d]{{1,8}}(?: [^\W\d]{{1,8}})?(?= ))[ `*]*{NUMBER}")
NOT_TODAY = ("if", "example", "other-project", "history", "future", "negation")
NOT_IN_USE = (*NOT_TODAY, "gone", "replacing", "contrast")
LONGEST_NAME = 80
MOST_VERSIONS = 20  # No more are looked at in a sentence, which bounds the work on each.


def list_pins(context: CheckContext) -> dict[str, list[Pin]]:
    return read_pins(context.repo) if context.repo else {}


def strip_links(sentence: Sentence, end: int) -> str:
    """The text before a version loses the words that link it to its package, as in "React is pinned to"."""
    for token in reversed(sentence.reading.tokens) if sentence.has("version-link") else ():
        if token.end <= end and "version-link" not in token.cues:
            break
        end = min(end, token.start)
    return sentence.text[max(0, end - LONGEST_NAME) : end]


def find_named_versions(context: CheckContext, sentence: Sentence) -> Iterator[tuple[str, str, re.Match[str]]]:
    """Each version comes after its package and the words for that, such as `tailwindcss` and "Tailwind CSS"."""
    for version in list(VERSION.finditer(sentence.text))[:MOST_VERSIONS]:
        if not (names := LAST_NAMES.search(strip_links(sentence, version.start()))):
            continue
        before, name = names.groups()
        spellings = {before + name: f"{before} {name}", f"{before}-{name}": f"{before} {name}"} if before else {}
        spellings |= {name: name, name.removesuffix(".js"): name}
        if spelling := next((one for one in spellings if one.lower() in context.shared(list_pins)), ""):
            yield spelling.lower(), spellings[spelling], version


def still_holds(sentence: Sentence, version: re.Match[str], pin: Pin) -> bool:
    """The manifest admits the note's version, the note's range admits the manifest's, or the note gives that too."""
    is_within = version[0][0] in "^~" and pin._replace(range=version[0]).allows(pin.version)
    return pin.allows(version[1]) or is_within or pin.version in sentence.doc.text


def find_left_versions(context: CheckContext, sentence: Sentence) -> Iterator[Overtaken]:
    """The manifest must once have had that very version. Otherwise the number may be of anything."""
    for package, words, version in find_named_versions(context, sentence):
        pins = context.shared(list_pins)[package]
        today = {pin.manifest: pin for pin in pins if not pin.ended}
        left = (pin for pin in pins if pin.ended and pin.manifest in today and pin.begins_with(version[1]))
        former = next(left, None)
        if former and former.ended and not any(still_holds(sentence, version, pin) for pin in today.values()):
            now = f"{today[former.manifest].version}; it left {former.version} in {former.ended.source}"
            yield Overtaken(sentence, f"{words} {version[0]}", former.manifest, now=now)


def find_old_versions(context: CheckContext) -> Iterator[Overtaken]:
    changed = [package for package, pins in context.shared(list_pins).items() if any(pin.ended for pin in pins)]
    # Terms are stems, so this quick look compares only the first letters of a package's name.
    beginnings = {word[:4] for word in re.findall("[a-z]{2,}", " ".join(changed))}
    sentences = [sentence for doc in context.project_files if changed for sentence in doc.sentences]
    terms = {term for term in gather_terms(sentences) if term[:4] in beginnings}
    for sentence in sentences:
        may_name_one = sentence.kind != "code" and not terms.isdisjoint(sentence.terms)
        if may_name_one and not sentence.has(*NOT_IN_USE, "floor"):
            yield from (found for found in find_left_versions(context, sentence) if context.is_live(sentence))


def find_dropped_packages(context: CheckContext) -> Iterator[Overtaken]:
    dropped = {name: pins[0] for name, pins in context.shared(list_pins).items() if all(pin.ended for pin in pins)}
    for doc in context.project_files if dropped else ():
        lowered = doc.text.lower()
        for package in filter(lowered.__contains__, dropped):
            pattern = re.compile(rf"(?<![\w./@-]){re.escape(package)}(?![\w/-]|\.\w)", re.IGNORECASE | re.ASCII)
            prose = (sentence for sentence in doc.sentences if sentence.kind != "code")
            mentions = {sentence: match for sentence in prose if (match := pattern.search(sentence.text))}
            if any(sentence.has("gone", "history", "replacing") for sentence in mentions):
                continue
            for sentence, match in mentions.items():
                # Many a package is named after an everyday word.
                is_name = sentence.is_code(match.start()) or not (match[0].isalpha() and match[0][1:].islower())
                is_used = is_name and not sentence.has(*NOT_IN_USE) and context.is_live(sentence)
                pin = dropped[package]
                if is_used and pin.ended and context.repo and not context.repo.code.find_present([package]):
                    yield Overtaken(sentence, match[0], f"{pin.manifest} in {pin.ended.source}", "dropped")


def read_setting(sentence: Sentence, cited: Citation) -> str:
    """A name in the code that is followed by a number gives `NAME=NUMBER`, and any other citation nothing."""
    found = VALUE_AFTER.match(sentence.text, cited.end) if cited.kind == SYMBOL else None
    return f"{cited.name}={normalise_number(found['value'])}" if found else ""


def find_changed_settings(context: CheckContext) -> Iterator[Overtaken]:
    # A constant has one value. A field or an argument has another at each use.
    given = ((one, read_setting(one, cited)) for one, cited in context.citations if cited.name.isupper())
    claims = [(one, setting) for one, setting in given if setting and not one.has(*NOT_TODAY) and context.is_live(one)]
    changed = context.repo.code.find_new_values({setting for _, setting in claims}) if claims and context.repo else {}
    for sentence, setting in claims:
        change = changed.get(setting)
        if change and change.successor not in re.findall(r"[\d.]*\d", sentence.text):
            source = f"{change.path}, since {change.source}"
            yield Overtaken(sentence, setting.replace("=", " as "), source, "setting", now=change.successor)
