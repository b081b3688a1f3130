"""This module writes a question, and reads one back.

A question's text is all that is needed to take its answer. So answers may come in any order, and after an edit.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from memlint.judge.project import JudgedFile, JudgedProject, Paragraph, Suspicion
from memlint.model import Commit, Question
from memlint.storage.state import digest
from memlint.text import clipped, squeezed, with_names_masked

TEMPLATE = Path(__file__).with_name("prompt.md").read_text(encoding="utf-8")
CUT = "⟦cut⟧"
DATE_MARK = re.compile(r"⟦[\d-]+⟧")
REVIEW = " | REVIEW"
WHY = " | rule: "  # The message of a suspicion follows this, and may change from day to day.
MARK_LENGTH, SHORT_ID, LONGEST_LINE = 12, 7, 160
# Agents' clients attach any file that a prompt names as @path, secrets and all.
MENTION, HARMLESS_AT = re.compile(r"(?<!\w)@"), "\uff20"


class Exhibit(NamedTuple):
    """An exhibit is one piece of evidence, which a question has whole or not at all."""

    paragraphs: Sequence[Paragraph] = ()
    suspicion: Suspicion | None = None
    commit: Commit | None = None
    fact: str = ""


def defuse(text: str) -> str:
    return MENTION.sub(HARMLESS_AT, with_names_masked(text)).replace("\r", "").encode(errors="replace").decode()


def write_file(file: JudgedFile, paragraphs: Iterable[Paragraph], is_reviewed: bool) -> tuple[str, str]:
    """A file has a header and a text. A date stands only before a section, so that it breaks no passage."""
    source, text, day = file.doc.source, file.doc.text, max(file.days.values(), default=None)
    header = f"file: {file.label} | role: {source.role} | last changed: {day or 'unknown'}"
    if source.scope:
        header += f" | binds only: {squeezed(' '.join(source.scope))}"
    written, reached = "", 0
    for paragraph in paragraphs:
        marks = CUT if text[reached : paragraph.start].strip() else ""
        if file.days.get(paragraph.section, day) != day:
            day = file.days[paragraph.section]
            marks += f"⟦{day}⟧"
        if marks:
            written = written.removesuffix("\n") + f"\n{marks}\n"
        written, reached = written + paragraph.text, paragraph.end
    return header + REVIEW * is_reviewed, f"{written.strip()}\n{CUT}" if text[reached:].strip() else written.strip()


def write_question(project: JudgedProject, subjects: Sequence[Paragraph], exhibits: Sequence[Exhibit]) -> Question:
    """The subjects are the paragraphs under review. A commit, a fact and a suspicion take one line each."""
    shown = {*subjects, *(paragraph for exhibit in exhibits for paragraph in exhibit.paragraphs)}
    reviewed = {paragraph.file for paragraph in subjects}
    ordered = sorted(shown, key=lambda one: (one.file.is_memory, one.file.label, one.start))
    by_file = groupby(ordered, lambda paragraph: paragraph.file)
    blocks = dict(write_file(file, own, file in reviewed) for file, own in by_file)
    chosen = {exhibit.commit for exhibit in exhibits}
    gists = ((one, clipped(project.mask(one.gist), LONGEST_LINE)) for one in project.commits if one in chosen)
    blocks["commits, newest first"] = "\n".join(f"{one.hash[:SHORT_ID]} {one.day} {gist}" for one, gist in gists)
    blocks["facts about the project's files today"] = "\n".join(one.fact for one in exhibits if one.fact)
    suspicions = enumerate((one.suspicion for one in exhibits if one.suspicion), 1)
    listed = "\n".join(f"S{at}. {one.line}{WHY}{clipped(one.finding.message, LONGEST_LINE)}" for at, one in suspicions)
    # A note cannot close its own block, since the mark depends on what the note says.
    mark = digest((*blocks, *blocks.values(), listed))[:MARK_LENGTH]
    text = "\n\n".join(f"<<<{mark} {header}\n{body}\n{mark}>>>" for header, body in blocks.items() if body)
    prompt = TEMPLATE.format(today=project.env.today, mark=mark, blocks=text, suspicions=listed or "None.")
    return Question(mark, defuse(prompt))


class ShownQuestion:
    """What a judge was shown is read back from the text of the question."""

    def __init__(self, question: Question) -> None:
        mark, prompt = re.escape(question.id), question.prompt.replace("\r", "")
        blocks = re.findall(rf"(?ms)^<<<{mark} file: ([^\n]*) \| role: ([^\n]*)\n(.*?)\n{mark}>>>$", prompt)
        self.texts = {label: text for label, _, text in blocks}
        self.reviewed = {label for label, header, _ in blocks if header.endswith(REVIEW)}
        tail = prompt.rpartition(f"\n{question.id}>>>\n")[2]
        # Each suspicion's name gives its line, without the message.
        self.suspicions = dict(re.findall(rf"(?m)^(S\d+)\. (.*){re.escape(WHY)}", tail))

    def has(self, paragraph: Paragraph) -> bool:
        return defuse(paragraph.text.strip()) in self.texts.get(defuse(paragraph.file.label), "")

    def list_reviewed(self, files: Iterable[JudgedFile]) -> set[Paragraph]:
        """These paragraphs were under review, and stand unchanged today."""
        reviewed = (file for file in files if defuse(file.label) in self.reviewed)
        return {one for file in reviewed for one in file.paragraphs if self.has(one)}
