"""Each sentence stays as old as it was when memlint first saw it, whatever has happened to its file since.

A recorded day comes from the evidence that there was at that moment and never from the clock, so `--today` cannot
spoil the record.
"""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date

from memlint.language.times import read_day
from memlint.model import Age, Span
from memlint.storage.ages import NO_FILE, AgeRecord, SeenFile, SeenSentence, format_age
from memlint.storage.state import hash_text
from memlint.tree.keys import make_key, make_outline
from memlint.tree.nodes import Document

DISTINCT_WORDS = 5  # A shorter sentence, such as "Next steps", stands in many notes without having moved.
DAYS_KEPT = 30  # For so long a sentence that left may come back as old as it was.
INSTRUCTION = "instruction "


def list_dated_spans(doc: Document) -> list[Span]:
    """The `last_verified` field is dated too, since it vouches only for what is no newer than itself."""
    spans = [(sentence.start, sentence.end) for sentence in doc.sentences]
    verified = doc.field("last_verified")
    return [*spans, (verified.start, verified.end)] if verified else spans


def name_in_record(doc: Document) -> str:
    return INSTRUCTION + hash_text(str(doc.path)) if doc.role == "instruction" else hash_text(doc.source.name)


def hash_document(doc: Document) -> str:
    return hash_text(f"{list_dated_spans(doc)}{doc.text}")


def describe_file(doc: Document, before: SeenFile | None) -> SeenFile:
    """Each sentence gets the age that the file itself shows: that of its `modified` field, or else of its time."""
    age = Age(date.fromtimestamp(doc.source.mtime), "mtime")
    field = doc.field("modified")
    stamp, stamp_hash = field and read_day(field.value, doc.languages, age.day), hash_text(field.value if field else "")
    # A stamp that was there before says nothing of a sentence that somebody has added since.
    if stamp and not (before and before.modified == stamp_hash and stamp < age.day):
        age = Age(stamp, "modified")
    sentences = []
    for start, end in list_dated_spans(doc):
        outline = make_outline(text := doc.text[start:end])
        sentences.append(SeenSentence(make_key(text), hash_text(outline), len(outline.split()), format_age(age)))
    seen = NO_FILE._replace(text=hash_document(doc), modified=stamp_hash, mtime=doc.source.mtime)
    return seen.with_sentences(sentences)


def match_sentences(now: list[SeenSentence], before: list[SeenSentence], by_place: bool) -> dict[int, int]:
    """Each sentence that the file had before gets the position that it had then."""
    matches: dict[int, int] = {}
    for field in ("key", "outline"):
        taken = set(matches.values())
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for position, sentence in enumerate(before):
            if position not in taken:
                waiting[getattr(sentence, field)].append(position)
        for position, sentence in enumerate(now):
            if position not in matches and (queue := waiting.get(getattr(sentence, field))):
                matches[position] = queue.popleft()
    free = set(range(len(before))) - set(matches.values()) if by_place else set()
    following = 0
    for position in range(len(now)):
        if position not in matches and following in free:
            free.remove(following)
            matches[position] = following
        following = matches.get(position, following - 1) + 1
    return matches


def make_older(sentence: SeenSentence, age: Age | None) -> SeenSentence:
    return sentence.with_age(age) if age and age.day < sentence.age.day else sentence


def inherit_ages(now: SeenFile, before: SeenFile) -> tuple[SeenFile, list[SeenSentence], list[SeenSentence]]:
    """This gives the file with the ages that it had, the sentences that are new in it, and those that left it."""
    current, earlier = now.list_sentences(), before.list_sentences()
    # Only a fix, or its undoing, changes a file and keeps its time. What it rewrites is the same sentence still.
    matches = match_sentences(current, earlier, by_place=now.mtime == before.mtime)
    for position, former in matches.items():
        age, is_same = earlier[former].age, earlier[former].key == current[position].key
        current[position] = make_older(current[position], age if is_same else age._replace(edited=True))
    kept = set(matches.values())
    new = [sentence for position, sentence in enumerate(current) if position not in matches]
    return now.with_sentences(current), new, [sentence for at, sentence in enumerate(earlier) if at not in kept]


def backdate(file: SeenFile, ages: Mapping[str, Age]) -> SeenFile:
    sentences = file.list_sentences()
    if ages.keys().isdisjoint(sentence.key for sentence in sentences):
        return file
    return file.with_sentences([make_older(sentence, ages.get(sentence.key)) for sentence in sentences])


def count_words(sentences: Iterable[SeenSentence]) -> int:
    return sum(sentence.words for sentence in sentences)


def list_moved_ages(sentences: Iterable[SeenSentence]) -> dict[str, Age]:
    return {sentence.key: sentence.age._replace(edited=True) for sentence in sentences}


def pass_on(deleted: SeenFile, files: dict[str, SeenFile]) -> None:
    """A deleted note passes its ages only to a file that has most of it. Another may have a like sentence by chance."""
    sentences = deleted.list_sentences()
    for name, file in files.items():
        keys = {sentence.key for sentence in file.list_sentences()}
        if 2 * count_words(sentence for sentence in sentences if sentence.key in keys) > count_words(sentences):
            files[name] = backdate(file, list_moved_ages(sentences))


def update_record(record: AgeRecord, docs: Sequence[Document], deleted: Collection[str] = ()) -> AgeRecord:
    """The new record has these files as they are now, and lacks those whose names in it are `deleted`."""
    files = {name: file for name, file in record.files.items() if name not in deleted}
    changes: dict[str, tuple[list[SeenSentence], list[SeenSentence]]] = {}
    for doc in docs:
        name = name_in_record(doc)
        before = record.files.get(name)
        if before is None:
            files[name], changes[name] = describe_file(doc, None), ([], [])
        elif before.text != hash_document(doc) or before.mtime != doc.source.mtime:
            files[name], new, left = inherit_ages(describe_file(doc, before), before)
            changes[name] = new, left
    for name in deleted:
        pass_on(record.files[name], files)
    if not changes:
        return AgeRecord(files, record.gone)
    leaving = [sentence for _, left in changes.values() for sentence in left]
    today = date.today().toordinal()
    gone = {key: (age, day) for key, (age, day) in record.gone.items() if today - day <= DAYS_KEPT}
    distinct = list_moved_ages(sentence for sentence in leaving if sentence.words >= DISTINCT_WORDS)
    gone |= {key: (age, today) for key, age in distinct.items()}
    # An agent moves text in two writes, so a sentence may have arrived in an unchanged file before it left.
    for name in files if distinct else ():
        files[name] = backdate(files[name], distinct)
    moving = list_moved_ages(leaving) | {key: age for key, (age, _) in gone.items()}
    present = {sentence.key for file in files.values() for sentence in file.list_sentences()} if leaving else set()
    for name, (new, left) in changes.items():
        lost = count_words(sentence for sentence in left if sentence.key not in present) - count_words(new)
        lost += record.files.get(name, NO_FILE).lost_words
        files[name] = (backdate(files[name], moving) if moving else files[name])._replace(lost_words=max(0, lost))
    return AgeRecord(files, gone)
