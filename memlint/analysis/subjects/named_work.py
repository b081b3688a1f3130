"""Finds a pull request, ticket or branch that a note calls open, and that has since been merged, closed or done."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate
from memlint.analysis.subjects import Overtaken
from memlint.model import Commit
from memlint.tree.nodes import Sentence

# These are standards, and the criteria and requirements that each specification numbers from one.
NO_TICKET = "SHA|UTF|ISO|AES|RFC|GPT|CRC|PR|AC|FR|NFR|REQ|TC|UC"
KEY = rf"(?!(?:{NO_TICKET})-)[A-Z][A-Z\d]+(?:-[A-Z]+)*-\d+(?![\w-]|\.\d)"
BRANCH = r"(?:feat|feature|fix|bugfix|hotfix|chore|refactor|perf)/[\w./-]*\w"
NAME = re.compile(rf"(?<![\w/.-])(?:{BRANCH}|{KEY})|(?:[#!]|(?<![\w/.:-]))(\d{{1,7}})(?![\w%/-]|\.\d)", re.ASCII)
# The forges and git itself write these in a commit that lands or closes something, in any language.
MERGED_PULL = re.compile(r"^Merge(?:d PR | pull request #)(\d+)|\((?:pull request )?[#!](\d+)\)$")
MERGED_BRANCH = re.compile(rf"^Merge (?:pull request #\d+ from [^/\s]+/|branch '|)({BRANCH})")
CLOSES = re.compile(rf"(?i:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? |See merge request [\w./-]*)([#!]\d+|{KEY})")
SMALLEST_BARE_NUMBER = 10  # "#2" is as often a rank or an item of a list.
LONGEST_SENTENCE = 30  # tokens; in a longer sentence a state may belong to anything


def list_names(sentence: Sentence) -> dict[str, str]:
    """Each piece of work that the sentence names has the words that name it."""
    found = {}
    labels = {cue.end: cue for cue in sentence.reading.find("pull-request", "ticket")}
    for match in NAME.finditer(sentence.text):
        before, has_mark = sentence.text[: match.start()].rstrip(" `"), match[0][0] in "#!"
        label = labels.get(len(before))
        if not match[1]:
            found[match[0]] = match[0]
        # "Issue 2" may be the second of a list, and so may "Finding #12".
        elif label and (has_mark or label.name == "pull-request"):
            found[f"#{match[1]}"] = sentence.text[label.start : match.end()]
        elif has_mark and int(match[1]) >= SMALLEST_BARE_NUMBER and not before[-1:].isalpha():
            found[f"#{match[1]}"] = match[0]
    return found


def find_subject(sentence: Sentence) -> tuple[str, str] | None:
    """A short sentence with one name is about that. With none, it is about the one that its short paragraph has."""
    names = list_names(sentence)
    if not names and sentence.has("pronoun") and len(sentence.block.sentences) <= 2:
        names = list_names(sentence.block.sentences[0])
    return names.popitem() if len(names) == 1 and len(sentence.reading.tokens) <= LONGEST_SENTENCE else None


def list_landings(commit: Commit) -> Iterator[tuple[str, str]]:
    """A commit that merely cites a ticket may be one slice of it, so only these count."""
    if pull := MERGED_PULL.search(commit.subject):
        yield f"#{pull[1] or pull[2]}", "merged"
    if branch := MERGED_BRANCH.search(commit.subject):
        yield branch[1], "merged"
    yield from ((name.replace("!", "#"), "closed") for name in CLOSES.findall(f"{commit.subject}\n{commit.body}"))


def find_landing(context: CheckContext, sentence: Sentence, name: str, words: str) -> Overtaken | None:
    sought = name.lstrip("#")
    for commit in context.repo.commits if context.repo else ():
        if sought in commit.subject or sought in commit.body:
            if commit.subject.startswith("Revert "):
                return None
            if variant := dict(list_landings(commit)).get(name):
                return Overtaken(sentence, words, str(commit), variant, commit.subject)
    return None


def find_report(context: CheckContext, sentence: Sentence, name: str, words: str) -> Overtaken | None:
    """Another note, written later, calls the work done. A log claims nothing about today, but it is good evidence."""
    for later in context.sentences:
        is_other = "closed" in later.cues and name.lstrip("#") in later.text and later.doc is not sentence.doc
        if not is_other or later.state != "done" or (find_subject(later) or "  ")[0] != name:
            continue
        written, reported = context.ages.of(sentence), context.ages.of(later)
        if written and reported and written.day < reported.day:
            return Overtaken(sentence, words, later.doc.path.name, "", later.source, later=locate(later, "later"))
    return None


def find(context: CheckContext) -> Iterator[Overtaken]:
    for sentence in context.sentences:
        if not sentence.may_be_open or sentence.state != "open" or not context.is_live(sentence):
            continue
        if (subject := find_subject(sentence)) and not sentence.has("closed"):
            yield from filter(
                None, [find_landing(context, sentence, *subject) or find_report(context, sentence, *subject)]
            )
