"""Finds which of the things that a note cites are gone, and which files it calls absent although they are there."""

from collections.abc import Collection, Iterator, Mapping

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects import Overtaken
from memlint.model import Removal
from memlint.repo.gone_files import find_deleted, find_gone_files, find_gone_slash_commands
from memlint.repo.gone_tasks import find_gone_tasks
from memlint.repo.reader import Repo
from memlint.tree.citations import PATH, SLASH_COMMAND, SYMBOL, Citation, find_paths
from memlint.tree.nodes import Sentence

MARKUP = "`*_ ."


def find_missing(repo: Repo, kind: str, names: Collection[str]) -> Collection[str]:
    """Only these of the names can be gone. That is quicker to tell than whether they are."""
    if kind == SYMBOL:
        return repo.code.find_missing(names)
    return find_deleted(repo, names) if kind == PATH else names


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


def is_called_absent(sentence: Sentence, cited: Citation) -> bool:
    """The cue must stand right beside the path, and the two must end their phrase: "no `a.py` changes" is none."""
    text, reading = sentence.text, sentence.reading
    cue_before = any(cue.end == len(text[: cited.start].rstrip(MARKUP)) for cue in reading.find("absent"))
    next_word = len(text) - len(text[cited.end :].lstrip(MARKUP))
    cue_after = any(cue.start == next_word for cue in reading.find("absent-after"))
    following = [token for token in reading.after(cited.end)[:1] if token.text[0].isalnum()]
    ends_phrase = not following or (sentence.has("temporary") and not following[0].terms)
    return cue_after or (cue_before and ends_phrase)


def find_added_files(context: CheckContext) -> Iterator[Overtaken]:
    if not (repo := context.repo):
        return
    for sentence in context.sentences:
        if not sentence.has("absent", "absent-after") or sentence.has("if", "example", "other-project"):
            continue
        for cited in find_paths(sentence):
            is_claim = is_called_absent(sentence, cited) and context.is_live(sentence)
            if is_claim and (sentence.stance != "order" or sentence.has("present")) and cited.name in repo.files:
                added = next((change.commit for change in repo.history.get(cited.name, ()) if not change.old), None)
                age = context.ages.of(sentence)
                if added and age and added.day >= age.day:
                    yield Overtaken(sentence, cited.name, str(added), quote=added.subject)
