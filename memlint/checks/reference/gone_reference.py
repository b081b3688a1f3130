"""A cited file, command or symbol that git shows was deleted or renamed."""

import re
from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.locations import locate_span
from memlint.analysis.subjects.passages import (
    OPENING_DATE,
    Passage,
    cues_around,
    exact_day,
    find_citing,
    is_account,
    list_block,
    list_clause_near,
    list_tokens_near,
    parse_subject,
)
from memlint.analysis.topics import Topic, leads_of
from memlint.checks.protocol import RuleOptions
from memlint.language.citations import PATH, SLASH_COMMAND, SYMBOL, Citation, citations_and_links
from memlint.language.sentence import Sentence
from memlint.language.times import dates
from memlint.model import Removal, Violation, shorten_hash

KNOWS = frozenset(("gone", "history", "removes", "example", "other-project", "generated"))
UNFINISHED = frozenset(("open", "open-title", "pending"))
REACH_OF_NEGATION = 5  # tokens
SHORTEST_HASH = 7
REPOSITORY_ADDRESS = re.compile(r"\b(?:github|gitlab|bitbucket|codeberg)\.\w+/[\w.-]+/[\w.-]+(?![\w./-])")
ABSOLUTE_FOLDER = re.compile(r"(?:~?/|[A-Z]:\\)(?:[\w.-]+[/\\])*(?P<name>[\w.-]+)[/\\]?(?: +#.*)?")
OPENING_RELEASE = re.compile(r"\W{0,4}v\d+\.\d+\.\d+\W{0,2} *[:(|—–]")
# What each adds to a violation's weight. A whole path leads its note's finding, ahead of any mere name.
OF_A_STATUS, OF_A_POINTER, OF_A_NAME = 1, -1, -3


class Options(RuleOptions, frozen=True):
    commands: bool  # report targets, scripts and slash commands, or else files
    symbols: bool = False  # report names in the code instead


def knows(passage: Passage, name: str, removal: Removal) -> bool:
    """Whether the note itself tells that the thing is gone, or speaks of another one."""
    topic = passage.topic
    if removal.successor and removal.successor in topic.doc.text:
        return True
    if any(removal.commit[:SHORTEST_HASH] in statement.text for statement in topic.statements):
        return True
    new_folder = removal.successor.rpartition("/")[0]
    if "/" in new_folder and not removal.path.startswith(new_folder) and new_folder in passage.statement.text:
        return True
    if any(name in statement.text and KNOWS & statement.cues for statement in topic.statements):
        return True
    descriptions = [statement for statement in topic.statements[:2] if statement.kind == "description"]
    return bool(KNOWS & cues_around(passage)) or any("other-project" in one.cues for one in descriptions)


def is_mere_name(cited: Citation, removal: Removal) -> bool:
    """A symbol or the end of a path may also be the name of something else."""
    return cited.kind == SYMBOL or (cited.kind == PATH and cited.name != removal.path)


def tells_story(sentence: Sentence) -> bool:
    """As in "we added `x`". In "the total, rounded by `x`" the participle tells how things are."""
    if sentence.tense() != "past":
        return False
    tokens = sentence.tokens
    for cue in sentence.find("past", "participle", "finished"):
        is_present = cue.first > 0 and "present" in tokens[cue.first - 1].cues  # "are kept"
        has_preposition = any("preposition" in token.cues for token in tokens[cue.after :][:1])
        is_passive = cue.name == "participle" and cue.first > 0 and has_preposition
        if not is_present and not is_passive:
            return True
    return False


def is_about_a_repository(topic: Topic) -> bool:
    """A note that is summed up by the address of a repository most likely lists the files of that one."""
    return any(one.kind == "description" and REPOSITORY_ADDRESS.search(one.text) for one in topic.statements[:2])


def was_given_up(context: CheckContext, command: str, removal: Removal) -> bool:
    """Whether its commit says "Remove /x", and names no other home for it.

    A slash command that left the tree may live on in a plugin, or in a folder of its author's.
    """
    for commit in (commit for commit in context.store.facts.commits if commit.hash == removal.commit):
        sentence = parse_subject(context, commit)
        is_named = command in re.findall(r"[\w:-]+", commit.subject)
        return is_named and bool(sentence.find("gone")) and not sentence.find("replacing", "preposition", "reason")
    return False


def is_in_dated_entry(passage: Passage) -> bool:
    doc = passage.topic.doc
    is_dated = any(OPENING_DATE.match(lead.text) for lead in leads_of(doc, passage.statement))
    return doc.source.role != "instruction" and is_dated


def is_changelog_entry(context: CheckContext, passage: Passage) -> bool:
    """An entry opens with its release, or has a date under a title such as "Changelog". A rule on logs does neither."""
    opening = list_block(passage)[0]
    if OPENING_RELEASE.match(opening.text):
        return True
    leads = leads_of(passage.topic.doc, passage.statement)
    is_in_record = any(lead.kind == "heading" and "record" in lead.cues for lead in leads)
    return is_in_record and bool(dates(opening.text, context.languages[opening.language], context.today))


def is_in_foreign_tree(context: CheckContext, passage: Passage, removal: Removal) -> bool:
    """Whether it is in a listing that opens with an absolute folder, under which the removed file never lay."""
    project = context.store.source.project
    if passage.statement.kind != "code" or not project:
        return False
    first_line = list_block(passage)[0].text.partition("\n")[0]
    root = ABSOLUTE_FOLDER.fullmatch(first_line.rstrip())
    return root is not None and root["name"] not in (project / removal.path).parts


def is_doubtful(context: CheckContext, passage: Passage, cited: Citation) -> bool:
    """Whether it tells of the past, warns against the thing, or allows for its absence."""
    statement = passage.statement
    sentence = context.parse(statement)
    is_status = bool(UNFINISHED & cues_around(passage))
    if statement.part == "why" or (statement.kind != "code" and not is_status and tells_story(sentence)):
        return True
    if is_account(context, passage) or is_changelog_entry(context, passage) or is_about_a_repository(passage.topic):
        return True
    is_verb_final = context.languages[statement.language].pack.get("verb-final")
    if is_verb_final and any("negation" in token.cues for token in sentence.tokens[-1:]):
        return True
    near = list_clause_near(sentence, cited.start, REACH_OF_NEGATION) if "negation" in statement.cues else ()
    is_condition = any("if" in token.cues for token in list_tokens_near(sentence, cited.start, 1))
    return is_condition or any("negation" in token.cues for token in near)


def rate_confidence(context: CheckContext, passage: Passage, cited: Citation, removal: Removal) -> str:
    statement = passage.statement
    if is_doubtful(context, passage, cited) or is_in_foreign_tree(context, passage, removal):
        return "low"
    if cited.kind == SLASH_COMMAND and not was_given_up(context, cited.name, removal):
        return "low"
    # Words written after the removal more likely mean another branch, or something yet to be made.
    written = exact_day(context, passage)
    is_later = written is not None and written > removal.day
    if not is_mere_name(cited, removal):
        return "medium" if is_later else "high"
    # "`old` → `new`" records the change itself.
    is_renaming = statement.text[cited.end :].lstrip("`=() ").startswith(("→", "->"))
    # Instructions are about this branch as it is, however late someone last touched the line.
    may_mean_other = is_later and passage.topic.doc.source.role != "instruction"
    return "low" if may_mean_other or is_renaming else "medium"


def find_root(removal: Removal) -> str:
    """What the files have in common that one commit moved or deleted together."""
    if not removal.successor:
        return f"{removal.commit} deleted {removal.path.rpartition('/')[0]}"
    old, new = removal.path.split("/"), removal.successor.split("/")
    while old[1:] and new[1:] and old[-1] == new[-1]:
        del old[-1], new[-1]
    return f"{removal.commit} moved {'/'.join(old)}"


def find_group(topic: Topic, cited: Citation, removal: Removal) -> str:
    if cited.kind == PATH:
        return find_root(removal)
    if cited.kind == SLASH_COMMAND:
        return f"commands of {removal.commit}"
    # A long design whose names are gone is outdated as a whole.
    is_long_note = topic.kind == "section" and topic.doc.source.role == "note"
    return f"names in {topic.doc.source.path}" if is_long_note else f"{cited.kind} {cited.name}"


def build_violation(context: CheckContext, passage: Passage, cited: Citation, removal: Removal) -> Violation:
    topic, statement = passage
    is_status = bool(UNFINISHED & cues_around(passage))
    # A fix writes only to the memory, and only a path from the project's root.
    before = statement.text[: cited.start].removesuffix("./")
    may_rewrite = topic.doc.source.role != "instruction" and not before.endswith("/")
    facts = {
        "what": f"/{cited.name}" if cited.kind == SLASH_COMMAND else cited.name,
        "runner": "" if cited.kind == PATH else cited.kind,
        "now": removal.successor,
        "successor": removal.successor if may_rewrite else "",
        "file": removal.path,
        "commit": shorten_hash(removal.commit),
        "day": removal.day.isoformat(),
        "is_status": is_status,
    }
    variant = "deleted"
    if removal.successor:
        variant = "status" if is_status else "renamed"
    weight = 0
    if is_status:
        weight += OF_A_STATUS
    if topic.kind == "pointer":
        weight += OF_A_POINTER
    if is_mere_name(cited, removal):
        weight += OF_A_NAME
    return Violation(
        locate_span(topic.doc, statement.start + cited.start, statement.start + cited.end),
        facts,
        confidence=rate_confidence(context, passage, cited, removal),
        variant=variant,
        # The files that one commit took from a file of many facts are one fault too.
        cause=f"{topic.doc.source.path}:{removal.commit}" if topic.kind == "section" else topic.cause,
        weight=weight,
        group=find_group(topic, cited, removal),
        # The name was right for the work that the entry tells of.
        severity="info" if cited.kind == SYMBOL and is_in_dated_entry(passage) else "",
    )


def is_checked(kind: str, options: Options) -> bool:
    if options.symbols or kind == SYMBOL:
        return options.symbols and kind == SYMBOL
    return options.commands == (kind != PATH)


def is_link_text(topic: Topic, offset: int) -> bool:
    """A link in the memory that leads nowhere has a rule of its own."""
    links = (link for link in topic.doc.parsed.links if link.kind != "mention" and link.target.endswith(".md"))
    return topic.doc.source.role != "instruction" and any(link.start <= offset < link.end for link in links)


def check(context: CheckContext, options: Options) -> Iterator[Violation]:
    store = context.store
    gone = {key: one for key, one in store.facts.gone.items() if is_checked(key[0], options)}
    for passage in find_citing(context, {name for _, name in gone}):
        topic, statement = passage
        for cited in citations_and_links(topic.doc, statement):
            removal = gone.get((cited.kind, cited.name))
            if not removal or cited.name in store.source.entries:
                continue
            written = statement.text[cited.start : cited.end]
            if not knows(passage, written, removal) and not is_link_text(topic, statement.start + cited.start):
                yield build_violation(context, passage, cited, removal)
