"""A note may have steered the judge, so the words that it proposes are checked, and trusted no more than a note."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from posixpath import splitext

from memlint.analysis.locations import locate_span
from memlint.judge.project import JudgedProject
from memlint.judge.verdicts import Kind, Rewording, StoredPlace, StoredVerdict
from memlint.model import Cure, MemlintError
from memlint.text import MASK, squeezed
from memlint.tree.nodes import SUMMARIES

ROOM_TO_GROW = 200  # characters, beyond the length of the paragraphs that a cure draws on
CODE = re.compile(r"`+([^`]+)`+")
# A word that holds one of these is not prose, but a path, an address, a flag or shell syntax.
TECHNICAL = re.compile(r"[/\\|&$<>=@{}`.。:;_]|^--?[^\W\d]")
# A dot or a colon inside a word is prose only in a price, a decimal, a version, a date or a time of day.
PRICE, VERSION, TIME = r"\$\d[\d,]*(?:\.\d+)?(?:/\w+)?", r"v?\d{1,4}(?:\.(?:\d{1,4}|x\b)){0,2}", r"\d\d?(?::\d\d){1,2}"
NUMBER = re.compile(rf"(?<![\w.:])(?:{PRICE}|{VERSION}|{TIME})(?![\d.:])")
# Some scripts put no space around a name. A letter beside a dot stays, since it may be part of a host's name.
BETWEEN_WORDS = re.compile(r"[][()]|(?<!\.)[\u3040-\u9fff\uac00-\ud7af](?!\.)")
INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # categories of Unicode
PUNCTUATION = "*_~\"'“”«».,;:!?…،؛؟`。、「」，：；！？（）"
# A sign or two name nothing, unless a shell would act on them.
HARMLESS = re.compile(r"[^\w|<>$&]{0,2}|&|e\.g|i\.e")
PROGRAMS = re.compile(r"(?:ba|z|s)?sh|chmod|curl|docker|eval|git|kubectl|nc|npx|powershell|python3?|rm|scp|sudo|wget")
# These are a link and a command with an argument. That the code has one somewhere does not make it safe to follow.
FOLLOWED = re.compile(r"//\w|://|^(?:\w+=\S* )*[a-z./~$][^\s(:=]* [^=]")
QUALIFIER = re.compile(r"::?(?=[^\W\d])")  # It parts a module from a name, and never a host from a port.


def split_words(text: str) -> set[str]:
    return {word.strip(PUNCTUATION) for word in BETWEEN_WORDS.sub(" ", text.replace("|", " | ")).split()}


def split_code(text: str) -> set[str]:
    """Each line of a code block is a piece of its own, since a cure leaves most of them as they are."""
    pieces = (one[1].splitlines() if one[0].startswith("```") else [one[1]] for one in CODE.finditer(text))
    return {squeezed(line) for lines in pieces for line in lines}


def read_known(project: JudgedProject, places: Iterable[StoredPlace | None]) -> str:
    """A cure may draw on the paragraphs that its verdict quotes."""
    return "".join(paragraph.text for place in places for paragraph in project.paragraphs_at(project.locate(place)))


def stands_in(known: str, words: str) -> bool:
    """Only whole words count, since a part of a path or of a host's name is another one."""
    return bool(re.search(rf"(?<![^\s`(]){re.escape(words)}[.,;:)]*(?![^\s`])", squeezed(known)))


def is_in_project(project: JudgedProject, text: str) -> bool:
    """The text names a note, a tracked file or folder, or a commit, or else it stands literally in the code."""
    part = f"/{text.strip('/')}/"
    if repo := project.stores[0].repo:
        with repo.noting_failure():
            paths = (spelling for path in repo.files for spelling in (path, splitext(path)[0]))
            if any(part in f"/{path}/" for path in paths) or any(one.hash[:7] == text for one in project.commits):
                return True
            # Where there is too much code to read, any text would count as present.
            if repo.code.today and repo.code.find_present([text.removesuffix("()")]):
                return True
    return any(file.name.endswith(part[:-1]) for file in project.memory)


def check_wording(project: JudgedProject, old: str, new: str, known: str) -> None:
    """The new words must be prose, apart from what stands in the known text already, or is the project's own."""
    if MASK in old + new or project.mask(new) != new:
        raise MemlintError("it has a secret, or would overwrite one")
    if new == old or len(new) > len(known) + ROOM_TO_GROW or new.count("\n") > old.count("\n"):
        raise MemlintError("it must differ from its quotation, add no line, and be not much longer than its paragraph")
    is_invisible = (unicodedata.category(letter) in INVISIBLE for letter in set(new) - set(known + "\n\u200c"))
    if any(is_invisible) or new.count("`") % 2 != old.count("`") % 2:
        raise MemlintError("it has an invisible character, or a lone backtick")
    tools = {tool.lower() for family in project.linter.rulebook.families.values() for tool in family}
    code, prose = split_code(new), split_words(CODE.sub(" ", new))
    for word in sorted(one for one in (code | prose) - split_words(known) if not stands_in(known, one)):
        plain = unicodedata.normalize("NFKC", word).lower()
        is_markup = word in prose and word.startswith(("@", "<"))  # That would import a file, or hide text.
        if is_markup or FOLLOWED.search(word) or any(map(PROGRAMS.fullmatch, plain.split())):
            raise MemlintError(f'"{word}" may be a command, a link or markup, and is not in the quoted paragraphs')
        rest = NUMBER.sub("", plain)
        is_technical = (word in code or TECHNICAL.search(rest) or plain in tools) and not HARMLESS.fullmatch(rest)
        readings = ([word], QUALIFIER.split(word))
        if is_technical and not any(all(is_in_project(project, one) for one in parts) for parts in readings):
            raise MemlintError(f'"{word}" is not in the quoted paragraphs or the committed code, nor a tracked file')


def make_cure(project: JudgedProject, rewording: Rewording, known: str, kind: Kind) -> Cure:
    """The cure lies where the old words stand today. If it may not be offered, the error says why."""
    old, new, location = rewording.old, rewording.new, project.locate(rewording.side)
    file = project.by_path[location.path] if location else None
    reach = (max(0, location.start - len(old) + 1), location.end + len(old) - 1) if location else (0, 0)
    if not file or (start := file.doc.text.find(old, *reach)) < 0 or is_made(project, rewording):
        raise MemlintError("its words have changed")
    # A note must not overrule an instruction, so one is only brought up to date, and only if it is the project's own.
    may_be_updated = kind == "stale" and file.store.source.project in file.doc.path.parents
    if not (file.store.source.may_fix(file.doc.source) if file.is_memory else may_be_updated):
        raise MemlintError(f"memlint makes no such change to {file.label}; give the right words in `reason`")
    body = (one for one in file.doc.sentences if one.kind not in (*SUMMARIES, "heading"))
    if not new and all(start <= one.start and one.end <= start + len(old) for one in body):
        raise MemlintError("it would empty the note, which is for `memlint forget`")
    # A quotation may take in the opening fence of a code block, which its paragraph lacks.
    check_wording(project, old, new, known if old in known else f"{known}\n{old}")
    return Cure(locate_span(file.doc, start, start + len(old)), old, new)


def is_made(project: JudgedProject, rewording: Rewording) -> bool:
    """A cure that only adds words leaves the old ones standing, so its verdict would outlive it."""
    new, location = rewording.new, project.locate(rewording.side)
    if not location or rewording.old not in new:
        return False
    return new in project.by_path[location.path].doc.text[max(0, location.start - len(new)) : location.end + len(new)]


def list_cures(project: JudgedProject, verdict: StoredVerdict) -> tuple[Cure, ...]:
    """Stored cures are checked again, since the code may have changed, or an earlier release have asked less."""
    known = read_known(project, (verdict.own, verdict.other, *verdict.also))
    sides = [one for one in verdict.cure if one.side not in verdict.also]
    cures: list[Cure] = []
    for together in (sides, *([one] for one in verdict.cure if one not in sides)):
        with suppress(MemlintError):
            cures += [make_cure(project, one, known, verdict.kind) for one in together]
    return tuple(cures)
