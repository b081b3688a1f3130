"""Finds work that a note calls open, and that a commit or a later sentence shows to be done."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate, locate_span, quote_words
from memlint.analysis.pairs.points import list_surroundings
from memlint.analysis.subjects import Overtaken
from memlint.model import Commit, Location
from memlint.tree.nodes import Document, Sentence, read_snippet
from memlint.tree.state import find_closing, find_done_cues

# These are standards, and the criteria and requirements that each specification numbers from one.
NO_TICKET = "SHA|UTF|ISO|AES|RFC|GPT|CRC|PR|AC|FR|NFR|REQ|TC|UC"
KEY = rf"(?!(?:{NO_TICKET})-)[A-Z][A-Z\d]+(?:-[A-Z]+)*-\d+(?![\w-]|\.\d)"
BRANCH = r"(?:feat|feature|fix|bugfix|hotfix|chore|refactor|perf)/[\w./-]*\w"
NAME = re.compile(rf"(?<![\w/.-])(?:{BRANCH}|{KEY})|(?:[#!]|(?<![\w/.:-]))(\d{{1,7}})(?![\w%/-]|\.\d)", re.ASCII)
# The forges and git itself write these in a commit that lands or closes something, in any language.
MERGED_PULL = re.compile(r"^Merge(?:d PR | pull request #)(\d+)|\((?:pull request )?[#!](\d+)\)$")
MERGED_BRANCH = re.compile(rf"^Merge (?:pull request #\d+ from [^/\s]+/|branch '|)({BRANCH})")
CLOSES = re.compile(
    rf"(?i:\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? |See merge request [\w./-]*)([#!]\d+|{KEY}(?! \w))"
)
SMALLEST_BARE_NUMBER = 10  # "#2" is as often a rank or an item of a list.
LONGEST_SENTENCE = 30  # In a sentence of more tokens, a state may belong to anything.
MOST_REPORTS = 8


def list_names(sentence: Sentence) -> dict[str, str]:
    """Each pull request, ticket or branch that the sentence names has the words that name it."""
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
    if len(sentence.reading.tokens) > LONGEST_SENTENCE:
        return None
    names = list_names(sentence)
    if not names and sentence.has("pronoun") and len(sentence.block.sentences) <= 2:
        names = list_names(sentence.block.sentences[0])
    return names.popitem() if len(names) == 1 else None


def is_partly_done(sentence: Sentence) -> bool:
    """Where a paragraph tells of work in several states, the open part may be any."""
    return any(any(find_done_cues(one)) for one in list_surroundings(sentence) if one.block is sentence.block)


def list_landings(commit: Commit) -> Iterator[tuple[str, str]]:
    """A commit that merely cites a ticket may be one slice of it, so only these count."""
    if pull := MERGED_PULL.search(commit.subject):
        yield f"#{pull[1] or pull[2]}", "merged"
    if branch := MERGED_BRANCH.search(commit.subject):
        yield branch[1], "merged"
    yield from ((name.replace("!", "#"), "closed") for name in CLOSES.findall(f"{commit.subject}\n{commit.body}"))


def gather_landings(context: CheckContext) -> dict[str, tuple[Commit, str]]:
    """Each piece of work has the latest commit that landed it, unless a revert names it after that."""
    landed: dict[str, tuple[Commit, str]] = {}
    for commit in reversed(context.repo.commits) if context.repo else ():
        if commit.subject.startswith("Revert "):
            for name in NAME.finditer(f"{commit.subject}\n{commit.body}"):
                landed.pop(f"#{name[1]}" if name[1] else name[0], None)
        else:
            landed |= {name: (commit, variant) for name, variant in list_landings(commit)}
    return landed


def gather_reports(context: CheckContext) -> dict[str, list[Sentence]]:
    """Each piece of work has the sentences that call it done. A log claims nothing of today, but is good evidence."""
    reports: dict[str, list[Sentence]] = {}
    for sentence in context.sentences:
        is_whole = "closed" in sentence.cues and not sentence.has("partial") and "%" not in sentence.text
        if is_whole and sentence.state == "done" and (subject := find_subject(sentence)):
            reports.setdefault(subject[0], []).append(sentence)
    return reports


def find_report(context: CheckContext, sentence: Sentence, name: str) -> Sentence | None:
    """The report must stand in another note, and have been written later."""
    for later in context.shared(gather_reports).get(name, [])[:MOST_REPORTS]:
        written, reported = context.ages.of(sentence), context.ages.of(later)
        if later.doc is not sentence.doc and written and reported and written.day < reported.day:
            return later
    return None


def find_named_work(context: CheckContext) -> Iterator[Overtaken]:
    for sentence in context.open_work:
        if is_partly_done(sentence) or not (subject := find_subject(sentence)):
            continue
        name, words = subject
        landing = context.shared(gather_landings).get(name)
        # A forge numbers its tickets and pull requests alike, so an "issue" with a merged number is on another list.
        if landing and landing[1] == "merged" and sentence.has("ticket") and not sentence.has("pull-request"):
            continue
        if landing:
            commit, variant = landing
            yield Overtaken(sentence, words, str(commit), variant, commit.subject)
        elif later := find_report(context, sentence, name):
            yield Overtaken(sentence, words, later.doc.path.name, "", later.source, later=locate(later, "later"))


def locate_outcome(summary: Sentence, note: Document) -> Location | None:
    """The note calls its work done in its `status` field, or without one in its last words."""
    if field := note.field("status"):
        states = {sentence.state for sentence in read_snippet(field.value, note.languages).sentences}
        return locate_span(note, field.start, field.end, "later") if states == {"done"} else None
    closing = find_closing(summary, note.root)
    return locate(closing, "later") if closing and closing.state == "done" and not closing.block.is_title else None


def find_lagging_summaries(context: CheckContext) -> Iterator[Overtaken]:
    """An index line or a description calls a note's work open, and the note itself says that it is done."""
    for sentence in context.open_work:
        note = context.note_of(sentence)
        is_summary = context.is_pointer(sentence) or sentence.kind == "description"
        # A rule about backlogs is no backlog.
        if not is_summary or note.type == "feedback" or is_partly_done(sentence):
            continue
        if sentence.open_words and (later := locate_outcome(sentence, note)):
            words = quote_words(sentence, *sentence.open_words)
            variant = "index" if context.is_pointer(sentence) else ""
            is_hint = not note.field("status")  # A note's last words often close only a part of its work.
            yield Overtaken(sentence, words, note.path.name, variant, later.text, later=later, is_hint=is_hint)
