"""One project before a judge: its open questions, and the storing of their answers."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from memlint.engine.linter import Linter
from memlint.judge.answers import MOST_FAULTS, FaultReader, find_json
from memlint.judge.cures import list_tools
from memlint.judge.project import File, Project, group_projects, measure
from memlint.judge.prompt import Shown, defuse, read_question
from memlint.judge.questions import Planner, list_lapsed
from memlint.judge.suspicions import find_suspicions
from memlint.judge.verdicts import Record, add_to_record
from memlint.model import Finding, ParsedStore, Question
from memlint.stores.verdict_files import state_path

LEAST_IN_COMMON = 0.5  # of the text under review, for a question to be about this project


class Hearing:
    def __init__(self, linter: Linter, project: Project, found: Sequence[Finding]) -> None:
        self.linter, self.project = linter, project
        self.suspicions = find_suspicions(project, found, linter.rulebook.rules)

    def list_questions(self, room: int) -> list[Question]:
        return Planner(self.linter, self.project, self.suspicions, room).plan()

    def concerns(self, question: Question) -> bool:
        shown = read_question(question)
        paragraphs = (one for file in self.project.files.values() if shown.reviews(file) for one in file.paragraphs)
        in_common = measure(filter(shown.has, paragraphs))
        return in_common > LEAST_IN_COMMON * sum(len(shown.texts[label]) for label in shown.reviewed)

    def list_covered(self, shown: Shown) -> Iterator[tuple[File, str]]:
        """The keys of all that needs no second look, now that the judge has reviewed what it was shown."""
        files = self.project.files.values()
        covered = {one for file in files if shown.reviews(file) for one in file.paragraphs if shown.has(one)}
        yield from ((paragraph.file, paragraph.key) for paragraph in covered)
        yield from ((one.file, one.key) for one in self.suspicions if one.paragraphs[0] in covered)
        yield from ((file, key) for file, key, place in list_lapsed(self.project) if covered.issuperset(place))

    def take_answer(self, question: Question, text: str) -> int:
        """Store it, and return how many of its faults were dropped."""
        # The prompt holds an example of an answer, and some commands print their input again.
        data = find_json(text.replace(question.prompt.strip(), ""))
        project, shown, today = self.project, read_question(question), self.project.env.today
        news = Record(day=today, commits={commit.hash for commit in project.commits if commit.day >= today})
        for file, key in self.list_covered(shown):
            news.of(file.name).seen.add(key)
        said = data.get("suspicions", {})
        rulings = {line: said[name] for name, line in shown.suspicions.items() if isinstance(said.get(name), bool)}
        for suspicion in self.suspicions:
            if defuse(suspicion.line) in rulings and all(map(shown.has, suspicion.paragraphs)):
                news.of(suspicion.file.name).rulings[suspicion.key] = rulings[defuse(suspicion.line)]
        reader = FaultReader(project, shown, list_tools(self.linter))
        is_private = any(file.doc.source.path not in project.shared for file in reader.files)
        verdicts = [reader.read_fault(fault) for fault in data["faults"][:MOST_FAULTS]]
        for verdict in filter(None, verdicts):
            news.of(verdict.own.file).verdicts.append(replace(verdict, private=is_private))
        self.store(news)
        return verdicts.count(None)

    def store(self, news: Record) -> None:
        """Each store has its own file, so that its verdicts are found whichever others are checked with it."""
        for store in self.project.stores:
            files = (self.project.files[name] for name in news.files)
            own = {file.name: news.files[file.name] for file in files if file.store is store or not file.is_memory}
            add_to_record(state_path(store.source, self.project.env), replace(news, files=own))


def open_hearings(linter: Linter, stores: Sequence[ParsedStore], found: Sequence[Finding]) -> list[Hearing]:
    """`found` is what the rules found, before any verdict."""
    return [Hearing(linter, project, found) for project in group_projects(stores, linter.env)]
