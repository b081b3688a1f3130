"""A scratch project with its own home folder, driven through the real command line."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from datetime import UTC, date, datetime
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from forks import TIMEOUT, Forker, pick_start_up_variables
from hypothesis import settings

ROOT = Path(__file__).parent.parent
TODAY = "2027-01-01"
STORE = ".claude/memory"
CACHE = ".cache"
COLD_SHARE = 0.05  # Of the runs and the projects, these get no head start, which could hide a fault.

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def noon(day):
    return datetime.combine(date.fromisoformat(str(day)), datetime.min.time(), UTC).timestamp() + 43200


def note(body, name="", kind="project", description=""):
    fields = {"name": name, "description": description, "type": kind}
    return "---\n" + "".join(f"{key}: {value}\n" for key, value in fields.items() if value) + f"---\n\n{body}\n"


def needed(value, name):
    """Without something from outside the project a test is skipped, except in CI."""
    if not value and os.environ.get("CI_TOOLS") != "required":
        pytest.skip(f"needs {name}")
    assert value, f"needs {name}"
    return value


def program(name):
    return needed(shutil.which(name), name)


def installer_variables():
    """What pip needs to reach this machine's package index. It compiles nothing, since little is ever imported."""
    own = {key: value for key, value in os.environ.items() if re.match(r"(?i)pip_|.*_proxy$|.*(cert|ca_bundle)", key)}
    return own | {"PIP_COMPILE": "0"}


class Project:
    head_start = None  # The fixture of that name sets this for each test.

    def __init__(self, scratch):
        scratch = scratch.resolve()
        self.root, self.home = scratch / "project", scratch / "home"
        self.store = self.root / STORE
        self.python = sys.executable
        self.root.mkdir(parents=True)
        self.home.mkdir()
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env = {"PATH": path, "HOME": str(self.home), "TZ": "UTC", "LANG": "C.UTF-8"}
        self.env |= {key: os.environ[key] for key in ("PYTHONPYCACHEPREFIX", "SYSTEMROOT") if key in os.environ}
        self.env |= {"USERPROFILE": str(self.home)}
        self.env |= {"GIT_CONFIG_NOSYSTEM": "1"}
        for who in ("AUTHOR", "COMMITTER"):
            self.env |= {f"GIT_{who}_NAME": "Dev", f"GIT_{who}_EMAIL": "dev@example.com"}
        if self.head_start:
            self.head_start.fill_cache(self.home)

    def write(self, path, content, day=TODAY):
        """Write text or bytes, relative to the project or at an absolute path, as last changed on `day`."""
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        os.utime(file, (noon(day), noon(day)))
        return file

    def notes(self, notes, day=TODAY):
        """Write notes into the committed store, with an index that lists them unless one is given."""
        self.write(self.home / ".claude/commands/recall.md", f"Read {STORE}/MEMORY.md.\n")  # so that it is loaded
        index = "".join(f"- [{Path(name).stem}]({name})\n" for name in notes)
        for name, content in ({"MEMORY.md": index} | notes).items():
            self.write(f"{STORE}/{name}", content, day)

    def git(self, *args, day=TODAY, cwd=None):
        dates = {f"GIT_{who}_DATE": f"{day}T12:00:00Z" for who in ("AUTHOR", "COMMITTER")}
        done = subprocess.run(
            ["git", *map(str, args)], cwd=cwd or self.root, env=self.env | dates, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def commit(self, day=TODAY):
        if not (self.root / ".git").exists():
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Update", day=day)

    def run_python(self, *args, cwd=None, env=None, stdin=""):
        """The arguments open with `-m MODULE` or `-c CODE`."""
        args, cwd, env = [*map(str, args)], cwd or self.root, self.env | (env or {})
        if self.head_start and (forker := self.head_start.choose_forker(self.python, env)):
            return forker.run(args, cwd, env, stdin)
        return subprocess.run(
            [self.python, *args], cwd=cwd, env=env, input=stdin, capture_output=True, encoding="utf-8", timeout=TIMEOUT
        )

    def run(self, *args, **how):
        done = self.run_python("-m", "memlint", *args, **how)
        assert not re.search("Traceback|fault in memlint", done.stderr), done.stderr
        return done

    def check(self, *args, today=TODAY, **how):
        return self.run("check", "--today", today, *args, **how)

    def report(self, *args, **how):
        done = self.check("--output-format", "json", *args, **how)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)

    def findings(self, *args, **how):
        """Nothing loads a store that a test writes by hand, so that hint is left out unless it is selected."""
        found = self.report(*args, **how)["findings"]
        return [one for one in found if one["rule"] != "unloaded-store" or one["rule"] in args]

    def snapshot(self):
        """The bytes, mode and time of every file in the project."""
        files = (path for path in self.root.rglob("*") if ".git" not in path.parts and path.is_file())
        return {path: (path.read_bytes(), path.lstat().st_mode, path.lstat().st_mtime_ns) for path in files}

    def read(self, name):
        return (self.store / name).read_bytes().decode()

    def rules(self, *args, **how):
        return [finding["rule"] for finding in self.findings(*args, **how)]


class HeadStart:
    """Most of a short run goes on imports and on reading the rules, so both are done once for all the tests."""

    def __init__(self, scratch):
        projects = [Project(scratch / name) for name in ("one", "other")]
        for project in projects:
            project.notes({"a.md": "The export is in progress.\n"})
            project.report()
        # What the caches of two projects both hold is about neither of them.
        self.cache, other = (project.home / CACHE for project in projects)
        for entry in list(self.cache.glob("*/*/*")):
            if not (other / entry.relative_to(self.cache)).exists():
                entry.unlink()
        # Forks share their parent's order of sets. Two parents take turns, so that runs in a row still differ in it.
        self.forkers = [Forker(project.env) for project in projects] if sys.platform == "linux" else []
        self.turns, self.lots = cycle(self.forkers), Random()

    def fill_cache(self, home):
        if self.lots.random() > COLD_SHARE:
            shutil.copytree(self.cache, home / CACHE)

    def choose_forker(self, python, env):
        """A fork cannot stand in for another Python, for one that is set up otherwise, or for runs side by side."""
        forker = next(self.turns, None) if self.lots.random() > COLD_SHARE else None
        is_usual = python == sys.executable and threading.current_thread() is threading.main_thread()
        return forker if forker and is_usual and forker.variables == pick_start_up_variables(env) else None


def pytest_addoption(parser):
    parser.addoption(
        "--cold", action="store_true", help="start Python for each run, and each project with an empty cache"
    )


@pytest.fixture(scope="session")
def shared_head_start(tmp_path_factory):
    yield (shared := HeadStart(tmp_path_factory.mktemp("head-start")))
    for forker in shared.forkers:
        forker.close()


@pytest.fixture(autouse=True)
def head_start(request):
    if not request.config.getoption("cold"):
        Project.head_start = request.getfixturevalue("shared_head_start")
        Project.head_start.lots.seed(request.node.name)  # A test draws the same lots, whatever ran before it.
    yield
    Project.head_start = None


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)
