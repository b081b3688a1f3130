"""This module writes a question, and reads one back.

A question's text is all that is needed to take its answer. So answers may come in any order, and after an edit.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path

from memlint.judge.paragraphs import JudgedFile, Paragraph
from memlint.model import Question
from memlint.storage.state import digest
from memlint.text import with_names_masked

TEMPLATE = Path(__file__).with_name("prompt.md").read_text(encoding="utf-8")
CUT = "⟦cut⟧"
DATE_MARK = re.compile(r"⟦[\d-]+⟧")
REVIEW = " | REVIEW"
COMMITS = "commits, newest first"
FACTS = "facts about the project's files today"
WHY = " | rule: "  # The message of a suspicion follows this, and may change from day to day.
MARK_LENGTH = 12
# Agents' clients attach any file that a prompt names as @path, secrets and all.
MENTION, HARMLESS_AT = re.compile(r"(?<!\w)@"), "\uff20"


def defuse(text: str) -> str:
    return MENTION.sub(HARMLESS_AT, with_names_masked(text)).replace("\r", "").encode(errors="replace").decode()


def write_header(file: JudgedFile, day: date | None, is_reviewed: bool) -> str:
    source = file.doc.source
    header = f"file: {file.label} | role: {source.role}"
    if day:
        header += f" | last changed: {day}"
    if source.scope:
        header += f" | binds only: {' '.join(' '.join(source.scope).split())}"
    return header + REVIEW if is_reviewed else header


def write_text(paragraphs: Sequence[Paragraph]) -> str:
    """The paragraphs are of one file. A mark stands wherever the date changes or something is left out."""
    text, day = paragraphs[0].file.doc.text, paragraphs[0].day
    written = ""
    for previous, paragraph in zip((None, *paragraphs), paragraphs, strict=False):
        marks = CUT if text[previous.end if previous else 0 : paragraph.start].strip() else ""
        if paragraph.day not in (None, day) and paragraph.may_be_dated_after(None if marks else previous):
            day = paragraph.day
            marks += f"⟦{day}⟧"
        if marks:
            written = written.removesuffix("\n") + f"\n{marks}\n"
        written += paragraph.text
    return f"{written.strip()}\n{CUT}" if text[paragraphs[-1].end :].strip() else written.strip()


def write_question(
    paragraphs: Iterable[Paragraph],
    reviewed: Collection[JudgedFile],
    commits: Sequence[str],
    facts: Sequence[str],
    suspicions: Iterable[str],
    today: date,
) -> Question:
    """The paragraphs come in the order of their files. A commit, a fact and a suspicion take one line each."""
    blocks = []
    for file, group in groupby(paragraphs, lambda paragraph: paragraph.file):
        own = list(group)
        blocks.append((write_header(file, own[0].day, file in reviewed), write_text(own)))
    blocks += ((header, "\n".join(lines)) for header, lines in ((COMMITS, commits), (FACTS, facts)) if lines)
    listed = "\n".join(f"S{number}. {line}" for number, line in enumerate(suspicions, 1))
    # A note cannot close its own block, since the mark depends on what the note says.
    mark = digest((*(part for block in blocks for part in block), listed))[:MARK_LENGTH]
    text = "\n\n".join(f"<<<{mark} {header}\n{body}\n{mark}>>>" for header, body in blocks)
    return Question(mark, defuse(TEMPLATE.format(today=today, mark=mark, blocks=text, suspicions=listed or "None.")))


class ShownQuestion:
    """What a judge was shown is read back from the text of the question."""

    def __init__(self, question: Question) -> None:
        self.texts: dict[str, str] = {}  # by the file's label
        self.reviewed: set[str] = set()  # the labels
        self.commits: set[str] = set()  # their ids
        mark, prompt = re.escape(question.id), question.prompt.replace("\r", "")
        for header, body in re.findall(rf"^<<<{mark} ([^\n]*)\n(.*?)\n{mark}>>>$", prompt, re.MULTILINE | re.DOTALL):
            if named := re.match(r"file: (.*) \| role: ", header):
                self.texts[named[1]] = body
                if header.endswith(REVIEW):
                    self.reviewed.add(named[1])
            elif header == COMMITS:
                self.commits = {line.partition(" ")[0] for line in body.split("\n")}
        tail = prompt.rpartition(f"\n{question.id}>>>\n")[2]
        # Each suspicion's name gives its line, without the message.
        self.suspicions = dict(re.findall(rf"^(S\d+)\. (.*){re.escape(WHY)}", tail, re.MULTILINE))

    def has(self, paragraph: Paragraph) -> bool:
        return defuse(paragraph.text.strip()) in self.texts.get(defuse(paragraph.file.label), "")

    def reviews(self, file: JudgedFile) -> bool:
        return defuse(file.label) in self.reviewed

    def list_reviewed(self, files: Iterable[JudgedFile]) -> set[Paragraph]:
        """These paragraphs were under review, and stand unchanged today."""
        return {one for file in files if self.reviews(file) for one in file.paragraphs if self.has(one)}
