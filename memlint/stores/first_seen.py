"""Keeps each sentence as old as it was when memlint first saw it, whatever has happened to its file since.

A recorded day comes from the evidence that there was at that moment and never from the clock, so `--today` cannot
spoil the record.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from operator import attrgetter

from memlint.language.wording import list_words, outline_sentence
from memlint.model import Age, Document, Span, Store
from memlint.storage.age_paths import hash_text
from memlint.storage.ages import NO_FILE, AgeRecord, SeenFile, SeenSentence, format_age

DISTINCT_WORDS = 5  # a shorter sentence, such as "Next steps", stands in many notes without having moved
DAYS_KEPT = 30  # for which a sentence that left may come back as old as it was
INSTRUCTION = "instruction "
SPAN = attrgetter("start", "end")


def dated_spans(doc: Document) -> list[Span]:
    """Its sentences, and its `last_verified` field, which vouches only for what is no newer than itself."""
    spans = list(map(SPAN, doc.parsed.statements))
    verified = doc.parsed.field("last_verified")
    return [*spans, (verified.start, verified.end)] if verified else spans


def name_in_record(doc: Document) -> str:
    if doc.source.role == "instruction":
        return INSTRUCTION + hash_text(str(doc.source.path))
    return hash_text(doc.source.name)


def older(age: Age, other: Age | None) -> Age:
    return other if other and other.day < age.day else age


def keep_older(file: SeenFile, ages: Sequence[Age]) -> SeenFile:
    """Each sentence with its new age, unless it is known to be older."""
    if ages == file.ages:
        return file
    sentences = zip(file.list_sentences(), ages, strict=False)
    return file.with_sentences([seen.with_age(older(age, seen.age)) for seen, age in sentences])


def backdate(file: SeenFile, positions: Iterable[int], ages: Mapping[str, Age]) -> SeenFile:
    """Those of the sentences whose letters have one of the ages are at least that old."""
    sentences = file.list_sentences()
    known = [position for position in positions if sentences[position].letters in ages]
    for position in known:
        sentence = sentences[position]
        sentences[position] = sentence.with_age(older(sentence.age, ages[sentence.letters]))
    return file.with_sentences(sentences) if known else file


def describe_file(doc: Document, known: SeenFile | None) -> SeenFile:
    """A file as it is now, with the ages that its own evidence gives."""
    spans = [span for span in dated_spans(doc) if span[0] in doc.ages]
    ages = list(doc.ages.values())
    field = doc.parsed.field("modified")
    text, modified = hash_text(f"{spans}{doc.text}"), hash_text(field.value if field else "")
    if known and known.modified == modified and not doc.tracked:
        # That stamp was there before, so it says nothing of a sentence that somebody has added since.
        saved = Age(date.fromtimestamp(doc.source.mtime), "mtime")
        ages = [saved if age.day < saved.day else age for age in ages]
    if known and known.text == text:
        return keep_older(known._replace(mtime=doc.source.mtime), ages)
    sentences = []
    for (start, end), age in zip(spans, ages, strict=True):
        words, outline = list_words(doc.text[start:end]), outline_sentence(doc.text[start:end])
        sentences.append(SeenSentence(hash_text("".join(words)), hash_text(outline), len(words), format_age(age)))
    return NO_FILE._replace(text=text, modified=modified, mtime=doc.source.mtime).with_sentences(sentences)


def match_sentences(now: SeenFile, before: SeenFile) -> dict[int, int]:
    """For the position of each sentence that the file had before, the position that it had then."""
    current, earlier = now.list_sentences(), before.list_sentences()
    matches: dict[int, int] = {}
    for key in ("letters", "outline"):
        taken = set(matches.values())
        waiting: dict[str, deque[int]] = defaultdict(deque)
        for position, sentence in enumerate(earlier):
            if position not in taken:
                waiting[getattr(sentence, key)].append(position)
        for position, sentence in enumerate(current):
            if position not in matches and (queue := waiting.get(getattr(sentence, key))):
                matches[position] = queue.popleft()
    if now.mtime == before.mtime:
        # Only a fix, or its undoing, changes a file and keeps its time. What it rewrites is the same sentence still.
        free = set(range(len(earlier))) - set(matches.values())
        following = 0
        for position in range(len(current)):
            if position not in matches and following in free:
                free.remove(following)
                matches[position] = following
            following = matches.get(position, following - 1) + 1
    return matches


def inherit_ages(now: SeenFile, before: SeenFile, matches: Mapping[int, int]) -> SeenFile:
    current, earlier = now.list_sentences(), before.list_sentences()
    for position, former in matches.items():
        sentence, known = current[position], earlier[former]
        age = known.age if known.letters == sentence.letters else known.age._replace(edited=True)
        current[position] = sentence.with_age(older(sentence.age, age))
    return now.with_sentences(current)


def find_lost(files: Iterable[SeenFile], sentences: Iterable[SeenSentence]) -> set[str]:
    """The letters of those sentences that stand in none of the files."""
    lost = {sentence.letters for sentence in sentences}
    for file in files if lost else ():
        lost.difference_update(sentence.letters for sentence in file.list_sentences())
    return lost


def count_words(sentences: Iterable[SeenSentence]) -> int:
    return sum(sentence.words for sentence in sentences)


def update_record(record: AgeRecord, docs: Sequence[Document], deleted: Iterable[str] = ()) -> AgeRecord:
    """The record with these files as they are now, and without those whose names in it are `deleted`."""
    files = dict(record.files)
    left = {name: files.pop(name).list_sentences() for name in deleted}
    arrived: dict[str, list[int]] = {}
    for doc in docs:
        name = name_in_record(doc)
        before = record.files.get(name)
        now = files[name] = describe_file(doc, before)
        if before is None:
            arrived[name] = list(range(len(now.ages)))
        elif before.text != now.text:
            matches = match_sentences(now, before)
            files[name] = inherit_ages(now, before, matches)
            kept = set(matches.values())
            left[name] = [sentence for position, sentence in enumerate(before.list_sentences()) if position not in kept]
            arrived[name] = [position for position in range(len(now.ages)) if position not in matches]
    if not left and not arrived:
        return AgeRecord(files, record.gone)

    leaving = [sentence.with_age(sentence.age._replace(edited=True)) for some in left.values() for sentence in some]
    today = date.today().toordinal()
    gone = {letters: entry for letters, entry in record.gone.items() if today - entry[1] <= DAYS_KEPT}
    gone |= {sentence.letters: (sentence.age, today) for sentence in leaving if sentence.words >= DISTINCT_WORDS}
    moving = {sentence.letters: sentence.age for sentence in leaving}
    for name, positions in arrived.items() if moving else ():
        files[name] = backdate(files[name], positions, moving)
    # An agent moves text in two writes, so a sentence may have arrived before it left.
    returning = {letters: age for letters, (age, _) in gone.items()}
    for name in map(name_in_record, docs) if gone else ():
        files[name] = backdate(files[name], range(len(files[name].ages)), returning)

    nowhere = find_lost(files.values(), leaving)
    for name in left.keys() & files.keys():
        sentences = files[name].list_sentences()
        lost = count_words(sentence for sentence in left[name] if sentence.letters in nowhere)
        gained = count_words(sentences[position] for position in arrived[name])
        files[name] = files[name]._replace(lost_words=max(0, record.files[name].lost_words + lost - gained))
    return AgeRecord(files, gone)


def find_deleted(record: AgeRecord, store: Store, docs: Sequence[Document]) -> set[str]:
    """A file that is only left out of this run, as a private one is from a published report, is not deleted."""
    present = {*map(hash_text, store.entries), *map(name_in_record, docs)}
    return {name for name in record.files if name not in present and not name.startswith(INSTRUCTION)}


def is_record_of(record: AgeRecord, docs: Sequence[Document]) -> bool:
    """Whether most of the notes that it describes are among these, unchanged, as after the move of a whole store."""
    notes = {name: file.text for name, file in record.files.items() if not name.startswith(INSTRUCTION)}
    alike = [doc for doc in docs if name_in_record(doc) in notes]
    same = sum(describe_file(doc, None).text == notes[name_in_record(doc)] for doc in alike)
    return same > 0 and 2 * same >= len(notes)


def apply_record(doc: Document, record: AgeRecord) -> Document:
    seen = record.files[name_in_record(doc)]
    ages = dict(zip(doc.ages, seen.ages, strict=False))
    changed = max({ages[one.start] for one in doc.parsed.statements if one.start in ages}, default=doc.changed)
    # To the record, a tracked note would seem cut down on any branch that has less of it.
    return doc._replace(changed=changed, ages=ages, lost_words=doc.lost_words if doc.tracked else seen.lost_words)
