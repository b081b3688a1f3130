"""Finds a file that a note calls absent, and that the project has now."""

from collections.abc import Iterator

from memlint.analysis.context import CheckContext
from memlint.analysis.subjects import Overtaken
from memlint.tree.citations import PATH, Citation, find_citations
from memlint.tree.nodes import Sentence

MARKUP = "`*_ ."


def is_called_absent(sentence: Sentence, cited: Citation) -> bool:
    """The cue must stand right beside the path, and the two must end their clause: "no `a.py` changes" is none."""
    text, tokens = sentence.text, sentence.reading.tokens
    for cue in sentence.reading.find("absent", "absent-after"):
        between = text[cue.end : cited.start] if cue.name == "absent" else text[cited.end : cue.start]
        is_in_order = cue.end <= cited.start if cue.name == "absent" else cited.end <= cue.start
        following = next((token for token in tokens if token.start >= max(cue.end, cited.end)), None)
        ends_clause = not following or not following.text[0].isalnum() or "temporary" in following.cues
        if is_in_order and not between.strip(MARKUP) and ends_clause:
            return True
    return False


def find(context: CheckContext) -> Iterator[Overtaken]:
    repo = context.repo
    for sentence in context.find_live("absent", "absent-after") if repo else ():
        if sentence.stance == "order" or sentence.has("if", "example", "other-project"):
            continue
        for cited in find_citations(sentence):
            if repo and cited.kind == PATH and is_called_absent(sentence, cited) and cited.name in repo.files:
                added = next((change.commit for change in repo.history.get(cited.name, ()) if not change.old), None)
                age = context.ages.of(sentence)
                if added and age and added.day >= age.day:
                    yield Overtaken(sentence, cited.name, str(added), "file", added.subject)
