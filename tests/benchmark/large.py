"""Times an audit of 50 made-up projects, and a check in a made-up repository of 100,000 files.

python tests/benchmark/large.py
"""

from functools import partial

from bench import MEMLINT, medians, print_header, print_row, scratch_bench
from generate import generate

from memlint.agents.claude import store_name

PROJECTS, NOTES, FILES, COMMITS = 50, 30, 100_000, 20_000


def print_times(bench, timers):
    for name, seconds in medians(timers, runs=1).items():
        print_row(f"{bench.title}: {name}", seconds)


def time_audit(bench):
    bench.start_project()
    for number in range(PROJECTS):
        (project := bench.home / f"project{number}").mkdir()
        store = bench.home / ".claude/projects" / store_name(project) / "memory"
        generate(store, project / "CLAUDE.md", NOTES, number)
    audit = partial(bench.time, MEMLINT, "audit", "--html", "audit.html")
    print_times(bench, {"`--no-cache`": partial(audit, "--no-cache"), "unchanged": audit})


def write_history(store):
    """A stream for `git fast-import`: the files and the notes, then commits that each change one file."""

    def put(path, data):
        return b"M 644 inline %b\ndata %d\n%b\n" % (path.encode(), len(data), data)

    for commit in range(COMMITS):
        moment = 1_700_000_000 + 3600 * commit
        yield b"commit refs/heads/main\ncommitter Dev <dev@example.com> %d +0000\ndata 0\n" % moment
        for number in range(FILES) if not commit else [commit * 7919 % FILES]:
            yield put(f"src/d{number % 50}/e{number % 2000}/f{number}.py", b"%d %d" % (number, commit))
        if not commit:
            yield from (put(f".claude/memory/{note.name}", note.read_bytes()) for note in store.iterdir())


def time_repository(bench):
    bench.start_project()
    generate(bench.home / "notes", bench.home / "CLAUDE.md", NOTES)
    bench.git("fast-import", "--quiet", input=b"".join(write_history(bench.home / "notes")), check=True)
    bench.git("reset", "-q", "--hard", check=True)
    bench.store = bench.root / ".claude/memory"
    check = partial(bench.time, MEMLINT)

    def after_commit():
        bench.edit()
        bench.git("commit", "-qam", "Edit", check=True)
        return check()

    def after_edit():
        bench.edit()
        return check()

    timers = {"`--no-cache`": partial(check, "--no-cache"), "after a commit": after_commit}
    print_times(bench, timers | {"after one edit": after_edit, "unchanged": check})


if __name__ == "__main__":
    print_header("Generated", "Time")
    with scratch_bench(f"Audit of {PROJECTS} projects of {NOTES} notes") as bench:
        time_audit(bench)
    with scratch_bench(f"{FILES:,} files, {COMMITS:,} commits") as bench:
        time_repository(bench)
