"""Finds a cited file, command or symbol that git shows was deleted or renamed."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import PurePosixPath

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.subjects.absences import find_gone, find_missing
from memlint.checks.protocol import RuleOptions
from memlint.model import Removal, Violation
from memlint.repo.gone_tasks import RUNNERS
from memlint.repo.source_text import defines
from memlint.tree.citations import PATH, SLASH_COMMAND, SYMBOL, Citation
from memlint.tree.nodes import Block, Document, Sentence
from memlint.tree.stance import COMMIT

# With one of these the writer knows that a thing is gone, or speaks of another one.
KNOWING = ("gone", "history", "example", "other-project", "generated")
REACH_OF_NEGATION = 5  # tokens
SHORTEST_HASH = 7
MOST_IN_A_FILE = 200  # No more gone things are weighed, since each takes a look at its whole file.
OCCASION = re.compile(rf"{COMMIT}|\b(?:20|14)\d\d-\d\d-\d\d")
REPOSITORY = re.compile(r"\b(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)/[\w.-]+/\w")
# A whole path leads its note's finding, ahead of a mere name, and the note's own sentence ahead of its index line.
WHOLE_PATH, IN_NOTE, OF_OPEN_WORK = 3, 1, 1


class ReferenceOptions(RuleOptions, frozen=True):
    commands: bool  # The rule reports targets, scripts and slash commands, or else files.
    symbols: bool = False  # It reports names in the code instead.


def gather_knowing(topic: Block) -> str:
    """This is the text of the topic's sentences that know of something gone."""
    return "\n".join(one.text for one in topic.all_sentences if one.has(*KNOWING))


def knows_better(context: CheckContext, sentence: Sentence, cited: Citation, removal: Removal) -> bool:
    """The note itself tells that the thing is gone or where it went, or is about another repository."""
    doc, written = sentence.doc, sentence.text[cited.start : cited.end]
    if any(trace in doc.text for trace in (removal.successor, removal.commit[:SHORTEST_HASH]) if trace):
        return True
    description = doc.field("description")
    is_elsewhere = description and REPOSITORY.search(description.value)
    is_called_gone = written in doc.once(gather_knowing, sentence.topic) or "gone" in sentence.block.cues
    has_arrow = sentence.text[cited.end :].lstrip("`=() ").startswith(("→", "->"))
    return bool(is_elsewhere or is_called_gone or has_arrow or any(one.has(*KNOWING) for one in sentence.titles[:2]))


def is_denied(sentence: Sentence, cited: Citation) -> bool:
    """The clause warns against the thing, calls it absent, or allows for its absence."""
    tokens = sentence.reading.tokens
    at = len(sentence.reading.before(cited.start))
    following = tokens[at:] if sentence.language.verb_final else tokens[at : at + REACH_OF_NEGATION + 1]
    near = (*tokens[max(0, at - REACH_OF_NEGATION) : at], *takewhile(lambda token: token.word != ";", following))
    is_condition = any("if" in token.cues for token in tokens[max(0, at - 1) : at + 2])
    return sentence.is_banned or is_condition or any(token.cues & {"negation", "absent-after"} for token in near)


def is_link_text(sentence: Sentence, cited: Citation) -> bool:
    """A link in the memory that leads nowhere has a rule of its own."""
    links = (link for link in sentence.doc.tree.links if link.kind != "mention" and link.target.endswith(".md"))
    offset = sentence.start + cited.start
    return sentence.doc.role != "instruction" and any(link.start <= offset < link.end for link in links)


def is_in_passing(sentence: Sentence, cited: Citation, removal: Removal) -> bool:
    """A name in a paragraph that cites a commit or a day is part of a story, and one amid a snippet is an example."""
    if sentence.kind == "code":
        # A listing that does not name the folder of the file shows a namesake.
        is_namesake = cited.kind == PATH and PurePosixPath(removal.path).parent.name not in sentence.text
        return is_namesake or (cited.kind == SYMBOL and defines(sentence.text, cited.name))
    snippet = sentence.text[sentence.text.rfind("`", 0, cited.start) : cited.start]
    if cited.kind == SYMBOL and sentence.is_code(cited.start) and " " in snippet:
        return True
    paragraph = sentence.block.sentences
    has_occasion = OCCASION.search(sentence.doc.text, paragraph[0].start, paragraph[-1].end)
    # Without a pack for its language, nothing shows whether a sentence tells a story.
    may_be_story = has_occasion or paragraph[0].state == "done" or not sentence.language.pack
    return sentence.doc.role != "instruction" and bool(may_be_story)


def is_told(sentence: Sentence) -> bool:
    """A sentence of the memory that gives a day or a commit, or stands in an account, tells how things were then."""
    is_of_its_day = sentence.block.setting == "account" or OCCASION.search(sentence.source)
    return sentence.doc.role != "instruction" and sentence.kind != "code" and bool(is_of_its_day)


def relies_on(context: CheckContext, sentence: Sentence, cited: Citation, removal: Removal) -> bool:
    if is_told(sentence) or is_denied(sentence, cited) or is_link_text(sentence, cited):
        return False
    if knows_better(context, sentence, cited, removal):
        return False
    return cited.name == removal.path or not is_in_passing(sentence, cited, removal)


def build_violation(context: CheckContext, sentence: Sentence, cited: Citation, removal: Removal) -> Violation:
    doc, note = sentence.doc, context.note_of(sentence)
    is_status = any(one.state == "open" for one in (sentence, *sentence.titles))
    # A fix writes only to the memory, and only a path from the project's root.
    may_rewrite = doc.role != "instruction" and not sentence.text[: cited.start].removesuffix("./").endswith("/")
    facts = {
        "what": f"/{cited.name}" if cited.kind == SLASH_COMMAND else cited.name,
        "runner": "" if cited.kind == PATH else cited.kind,
        "now": removal.successor,
        "successor": removal.successor if may_rewrite else "",
        "file": removal.path,
        "commit": removal.short_hash,
        "day": removal.day,
        "source": removal.source,
        "is_status": is_status,
    }
    return Violation(
        locate_span(doc, sentence.start + cited.start, sentence.start + cited.end),
        facts,
        variant=("status" if is_status else "renamed") if removal.successor else "deleted",
        # What one commit took from a file of many facts is one fault too.
        cause=str(note.path) if note.holds_one_fact else f"{doc.path}:{removal.commit}",
        weight=WHOLE_PATH * (cited.name == removal.path) + IN_NOTE * (note is doc) + OF_OPEN_WORK * is_status,
        group=f"gone {removal.commit or cited.name}",
        severity="info" if context.is_buried(sentence) else "",
    )


def check(context: CheckContext, options: ReferenceOptions) -> Iterator[Violation]:
    weighed: Counter[Document] = Counter()
    for kind in [SYMBOL] if options.symbols else [SLASH_COMMAND, *RUNNERS] if options.commands else [PATH]:
        citations = [(sentence, cited) for sentence, cited in context.citations if cited.kind == kind]
        names = {cited.name for _, cited in citations}.difference(context.store.source.entries)
        if not names or not context.repo:
            continue
        # What became of a thing is slow to find out, so that is asked only for what a live sentence cites.
        missing = find_missing(context.repo, kind, names)
        suspects = ((one, cited) for one, cited in citations if cited.name in missing and one.part != "why")
        live = [(sentence, cited) for sentence, cited in suspects if context.is_live(sentence)]
        gone = find_gone(context.repo, kind, {cited.name for _, cited in live})
        for sentence, cited in live:
            if cited.name in gone:
                weighed[sentence.doc] += 1
                if weighed[sentence.doc] <= MOST_IN_A_FILE and relies_on(context, sentence, cited, gone[cited.name]):
                    yield build_violation(context, sentence, cited, gone[cited.name])
