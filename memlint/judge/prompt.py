"""Writes a question, and reads one back.

A question's text is all that is needed to take its answer. So answers may come in any order, and after an edit.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from memlint.analysis.ages import sentence_age
from memlint.judge.project import File, Paragraph
from memlint.model import Question
from memlint.storage.memo import digest
from memlint.text import with_names_masked

TEMPLATE = Path(__file__).with_name("prompt.md").read_text(encoding="utf-8")
CUT = "⟦cut⟧"
DATE_MARK = re.compile(r"⟦[\d-]+⟧")
REVIEW = "REVIEW"
COMMITS = "commits, newest first"
FACTS = "facts about the project's files today"
WHY = " | rule: "  # before the message of a suspicion, which may change from day to day
MARK_LENGTH = 12
# Agents' clients attach any file that a prompt names as @path, secrets and all.
MENTION, HARMLESS_AT = re.compile(r"(?<!\w)@"), "\uff20"


class Contents(NamedTuple):
    """What a question is made of."""

    paragraphs: Sequence[Paragraph]  # in the order of their files
    reviewed: Collection[File]
    commits: Sequence[str]  # a line each
    facts: Sequence[str]
    suspicions: Sequence[str]


class Shown(NamedTuple):
    """What a question showed."""

    texts: Mapping[str, str]  # by the file's label
    reviewed: Collection[str]
    commits: Collection[str]  # their ids
    suspicions: Mapping[str, str]  # their lines without the message, by their names

    def has(self, paragraph: Paragraph) -> bool:
        return defuse(paragraph.text.strip()) in self.texts.get(defuse(paragraph.file.label), "")

    def reviews(self, file: File) -> bool:
        return defuse(file.label) in self.reviewed


def defuse(text: str) -> str:
    return MENTION.sub(HARMLESS_AT, with_names_masked(text)).replace("\r", "").encode(errors="replace").decode()


def day_of(paragraph: Paragraph) -> date | None:
    age = sentence_age(paragraph.file.doc, paragraph.statement)
    return age.day if age else None


def write_header(file: File, day: date | None, is_reviewed: bool) -> str:
    source = file.doc.source
    about = [f"file: {file.label}", f"role: {source.role}"]
    if day:
        about.append(f"last changed: {day}")
    if source.scope:
        about.append(f"binds only: {' '.join(' '.join(source.scope).split())}")
    if is_reviewed:
        about.append(REVIEW)
    return " | ".join(about)


def write_text(paragraphs: Sequence[Paragraph]) -> str:
    """The paragraphs of one file, with a mark wherever the date changes or something is left out."""
    text = paragraphs[0].file.doc.text
    reached, day = 0, day_of(paragraphs[0])
    block = None
    written = ""
    for paragraph in paragraphs:
        marks = [CUT] if text[reached : paragraph.start].strip() else []
        own_day = day_of(paragraph)
        # A long paragraph or block of code comes in pieces, and a date between them would break it up.
        continues = not marks and paragraph.statement.block == block
        if own_day and own_day != day and paragraph.statement.kind != "heading" and not continues:
            marks.append(f"⟦{own_day}⟧")
            day = own_day
        if marks:
            written += "" if written.endswith("\n") else "\n"
            written += "".join(marks) + "\n"
        written += paragraph.text
        reached, block = paragraph.end, paragraph.statement.block
    return f"{written.strip()}\n{CUT}" if text[reached:].strip() else written.strip()


def list_blocks(contents: Contents) -> Iterator[tuple[str, str]]:
    for file, group in groupby(contents.paragraphs, lambda paragraph: paragraph.file):
        paragraphs = list(group)
        yield write_header(file, day_of(paragraphs[0]), file in contents.reviewed), write_text(paragraphs)
    for header, lines in ((COMMITS, contents.commits), (FACTS, contents.facts)):
        if lines:
            yield header, "\n".join(lines)


def write_question(contents: Contents, today: date) -> Question:
    blocks = list(list_blocks(contents))
    suspicions = "\n".join(f"S{number}. {line}" for number, line in enumerate(contents.suspicions, 1))
    # A note cannot close its own block, since the mark depends on what the note says.
    mark = digest((*(part for block in blocks for part in block), suspicions))[:MARK_LENGTH]
    text = "\n\n".join(f"<<<{mark} {header}\n{body}\n{mark}>>>" for header, body in blocks)
    prompt = TEMPLATE.format(today=today, mark=mark, blocks=text, suspicions=suspicions or "None.")
    return Question(mark, defuse(prompt))


def read_question(question: Question) -> Shown:
    mark, prompt = re.escape(question.id), question.prompt.replace("\r", "")
    texts, reviewed, commits = {}, set(), set()
    for header, body in re.findall(rf"^<<<{mark} ([^\n]*)\n(.*?)\n{mark}>>>$", prompt, re.MULTILINE | re.DOTALL):
        if named := re.match(r"file: (.*) \| role: ", header):
            texts[named[1]] = body
            if header.endswith(f"| {REVIEW}"):
                reviewed.add(named[1])
        elif header == COMMITS:
            commits = {line.partition(" ")[0] for line in body.split("\n")}
    tail = prompt.rpartition(f"\n{question.id}>>>\n")[2]
    suspicions = dict(re.findall(rf"^(S\d+)\. (.*){re.escape(WHY)}", tail, re.MULTILINE))
    return Shown(texts, reviewed, commits, suspicions)
