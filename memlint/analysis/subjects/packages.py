"""Finds a package that a note gives at a version that the project has left, or that the project has given up."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects import Overtaken
from memlint.repo.manifests import Pin, read_pins
from memlint.tree.nodes import Sentence

# A bare 0 is a count, as in "TypeScript: 0 errors".
VERSION = re.compile(r"(?<![\w.])[v^~]?(0(?:\.\d+)+|[1-9]\d{0,2}(?:\.\d+)*)(?:\.x)?(?![\w%+-]|\.\d|,\d)", re.ASCII)
LAST_NAMES = re.compile(r"(?:([A-Za-z][\w.-]*) )?(@?[A-Za-z][\w./-]*\w)[`*]*(?:@|==|:? [`*(]*|[`*]* \| )$")
NOT_IN_USE = ("if", "example", "other-project", "history", "future", "negation", "gone", "replacing", "contrast")
LONGEST_NAME = 80


def list_pins(context: CheckContext) -> dict[str, list[Pin]]:
    return read_pins(context.repo) if context.repo else {}


def list_spellings(before: str | None, name: str) -> list[str]:
    """Prose writes the package `tailwindcss` as "Tailwind CSS", and `next` as "Next.js"."""
    joined = [before + name, f"{before}-{name}"] if before else []
    return [spelling.lower() for spelling in (*joined, name, name.removesuffix(".js"))]


def strip_links(sentence: Sentence, end: int) -> str:
    """The text before a version loses the words that link it to its package, as in "React is pinned to"."""
    for token in reversed(sentence.reading.tokens) if sentence.has("version-link") else ():
        if token.end <= end and "version-link" not in token.cues:
            break
        end = min(end, token.start)
    return sentence.text[max(0, end - LONGEST_NAME) : end]


def find_left_version(sentence: Sentence, match: re.Match[str], pins: dict[str, list[Pin]]) -> Overtaken | None:
    """The manifest must once have had that very version. Otherwise the number may be of anything."""
    names = LAST_NAMES.search(strip_links(sentence, match.start()))
    package = next((one for one in list_spellings(*names.groups()) if one in pins), "") if names else ""
    today = [pin for pin in pins.get(package, ()) if not pin.ended]
    if not names or not today or any(pin.allows(match[1]) or pin.version in sentence.doc.text for pin in today):
        return None
    for former in pins[package]:
        now = next((pin for pin in today if pin.manifest == former.manifest), None)
        if former.ended and now and former.begins_with(match[1]):
            name = names[2] if package in list_spellings(None, names[2]) else f"{names[1]} {names[2]}"
            return Overtaken(
                sentence, f"{name} {match[0]}", f"{now.manifest}, since {former.ended.source},", now=now.version
            )
    return None


def find_old_versions(context: CheckContext) -> Iterator[Overtaken]:
    pins = context.shared(list_pins)
    changed = {
        word
        for package, some in pins.items()
        if any(pin.ended for pin in some)
        for word in re.findall("[a-z]{2,}", package)
    }
    for sentence in list_naming(context, {word[:4] for word in changed}):
        for match in VERSION.finditer(sentence.text):
            found = find_left_version(sentence, match, pins)
            if found and not sentence.has(*NOT_IN_USE) and context.is_live(sentence):
                yield found


def list_naming(context: CheckContext, beginnings: set[str]) -> Iterator[Sentence]:
    for doc in context.project_files if beginnings else ():
        for sentence in doc.sentences:
            if sentence.kind != "code" and any(term[:4] in beginnings for term in sentence.terms):
                yield sentence


def find_replaced(context: CheckContext) -> Iterator[Overtaken]:
    dropped = {name: some[0] for name, some in context.shared(list_pins).items() if all(pin.ended for pin in some)}
    for doc in context.project_files if dropped else ():
        lowered = doc.text.lower()
        for package, pin in ((package, pin) for package, pin in dropped.items() if package in lowered):
            pattern = re.compile(rf"(?<![\w./@-]){re.escape(package)}(?![\w/-]|\.\w)", re.IGNORECASE | re.ASCII)
            mentions = [
                (one, match) for one in doc.sentences if one.kind != "code" and (match := pattern.search(one.text))
            ]
            if any(sentence.has("gone", "history", "replacing") for sentence, _ in mentions):
                continue
            for sentence, match in mentions:
                # Many a package is named after an everyday word.
                is_name = sentence.is_code(match.start()) or not (match[0].isalpha() and match[0][1:].islower())
                if not is_name or sentence.has(*NOT_IN_USE) or not context.is_live(sentence):
                    continue
                if pin.ended and context.repo and not context.repo.code.find_present([package]):
                    yield Overtaken(sentence, match[0], f"{pin.manifest} in {pin.ended.source}", "dropped")
