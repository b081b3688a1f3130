"""Finds a cited file, command or symbol that git shows was deleted or renamed."""

from collections.abc import Collection, Iterator, Mapping

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.checks.protocol import RuleOptions
from memlint.model import Removal, Violation
from memlint.repo.gone_files import find_gone_files, find_gone_slash_commands
from memlint.repo.gone_tasks import RUNNERS, find_gone_tasks
from memlint.repo.reader import Repo
from memlint.tree.citations import PATH, SLASH_COMMAND, SYMBOL, Citation
from memlint.tree.nodes import Sentence

# With one of these the writer knows that a thing is gone, or speaks of another one.
KNOWING = ("gone", "history", "example", "other-project", "generated")
REACH_OF_NEGATION = 5  # tokens
SHORTEST_HASH = 7
# A whole path leads its note's finding, ahead of a mere name, and the note's own sentence ahead of its index line.
WHOLE_PATH, IN_NOTE, OF_OPEN_WORK = 3, 1, 1


class ReferenceOptions(RuleOptions, frozen=True):
    commands: bool  # The rule reports targets, scripts and slash commands, or else files.
    symbols: bool = False  # It reports names in the code instead.


def find_gone(repo: Repo, kind: str, names: Collection[str]) -> Mapping[str, Removal]:
    if kind == SYMBOL:
        return repo.code.find_gone_names(names)
    if kind == SLASH_COMMAND:
        return find_gone_slash_commands(repo, names)
    if kind != PATH:
        return find_gone_tasks(repo, kind, names)
    gone = find_gone_files(repo, names)
    # A file that the code names is one that the program makes or fetches.
    traces = {name: f'"{name}"' if name == one.path else name for name, one in gone.items() if not one.successor}
    in_code = repo.code.find_present(set(traces.values())) if traces else ()
    return {name: removal for name, removal in gone.items() if traces.get(name) not in in_code}


def knows_better(sentence: Sentence, cited: Citation, removal: Removal) -> bool:
    """The note itself tells that the thing is gone, or where it went."""
    text, written = sentence.doc.text, sentence.text[cited.start : cited.end]
    if (removal.successor and removal.successor in text) or (removal.commit and removal.commit[:SHORTEST_HASH] in text):
        return True
    mentions = (other for other in sentence.topic.all_sentences if written in other.text)
    if any(one.has(*KNOWING) for one in (*mentions, *sentence.titles[:2])):
        return True
    return sentence.text[cited.end :].lstrip("`=() ").startswith(("→", "->"))


def is_denied(sentence: Sentence, cited: Citation) -> bool:
    """The sentence warns against the thing, calls it absent, or allows for its absence."""
    if not sentence.has("negation", "if", "absent-after"):
        return False
    tokens = sentence.reading.tokens
    at = next((number for number, token in enumerate(tokens) if token.end > cited.start), 0)
    near = tokens[max(0, at - REACH_OF_NEGATION) : None if sentence.language.verb_final else at + REACH_OF_NEGATION + 1]
    is_condition = any("if" in token.cues for token in tokens[max(0, at - 1) : at + 2])
    return is_condition or any(token.cues & {"negation", "absent-after"} for token in near)


def is_link_text(sentence: Sentence, cited: Citation) -> bool:
    """A link in the memory that leads nowhere has a rule of its own."""
    links = (link for link in sentence.doc.tree.links if link.kind != "mention" and link.target.endswith(".md"))
    offset = sentence.start + cited.start
    return sentence.doc.role != "instruction" and any(link.start <= offset < link.end for link in links)


def relies_on(context: CheckContext, sentence: Sentence, cited: Citation, removal: Removal) -> bool:
    if not context.is_live(sentence) or sentence.part == "why" or cited.name in context.store.source.entries:
        return False
    return not (knows_better(sentence, cited, removal) or is_denied(sentence, cited) or is_link_text(sentence, cited))


def build_violation(context: CheckContext, sentence: Sentence, cited: Citation, removal: Removal) -> Violation:
    doc = sentence.doc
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
    note = context.note_of(sentence)
    weight = WHOLE_PATH * (cited.name == removal.path) + IN_NOTE * (note is doc) + OF_OPEN_WORK * is_status
    return Violation(
        locate_span(doc, sentence.start + cited.start, sentence.start + cited.end),
        facts,
        variant=("status" if is_status else "renamed") if removal.successor else "deleted",
        # What one commit took from a file of many facts is one fault too.
        cause=str(note.path) if note.holds_one_fact else f"{doc.path}:{removal.commit}",
        weight=weight,
        group=f"gone {removal.commit or cited.name}",
    )


def check(context: CheckContext, options: ReferenceOptions) -> Iterator[Violation]:
    if not context.repo:
        return
    kinds = [SYMBOL] if options.symbols else [SLASH_COMMAND, *RUNNERS] if options.commands else [PATH]
    for kind in kinds:
        citations = [one for one in context.citations if one[1].kind == kind]
        gone = find_gone(context.repo, kind, {cited.name for _, cited in citations}) if citations else {}
        for sentence, cited in citations:
            if (removal := gone.get(cited.name)) and relies_on(context, sentence, cited, removal):
                yield build_violation(context, sentence, cited, removal)
