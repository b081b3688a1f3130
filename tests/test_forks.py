"""The other tests can be trusted only while a fork behaves as a true process does."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux runs tests in forks")

PROGRAMS = {
    "surroundings": "import os, sys; print(sys.argv, os.getcwd(), sorted(os.environ.items()), os.listdir('/dev/fd'))",
    "long streams": "import sys; print(text := sys.stdin.read()); print(text, file=sys.stderr)",
    "kind of streams": "import sys; print(sys.stdout, sys.stdout.errors, sys.stdout.seekable(), sys.stdin.isatty())",
    "status": "raise SystemExit(3)",
    "kill": "import os; os.kill(os.getpid(), 9)",
    "nothing left": "import memlint; print(hasattr(memlint, 'mark')); memlint.mark = True",
}


@pytest.mark.parametrize("code", PROGRAMS.values(), ids=PROGRAMS)
def test_a_fork_does_what_a_process_does(project, shared_head_start, code):
    args, text = ["-c", code, "two words"], "آبی\r\n" * 50_000
    true = subprocess.run(
        [sys.executable, *args], cwd=project.root, env=project.env, input=text, capture_output=True, encoding="utf-8"
    )
    for _ in range(2):
        done = shared_head_start.forkers[0].run(args, project.root, project.env, text)
        assert (done.returncode, done.stdout, done.stderr) == (true.returncode, true.stdout, true.stderr)


def test_a_variable_that_python_reads_at_its_start_takes_effect(project):
    assert project.run_python("-c", "print(__debug__)", env={"PYTHONOPTIMIZE": "1"}).stdout == "False\n"


def test_the_shared_cache_holds_the_rules_and_no_note(shared_head_start):
    held = b"".join(entry.read_bytes() for entry in shared_head_start.cache.glob("*/*/*"))
    assert b"old-status" in held
    assert b"The export is" not in held
