"""The command line shares its work among the cores. The API does not."""

import os
import pty
import subprocess
import sys
import threading
from datetime import date

import pytest
from conftest import STORE, TODAY, note

import memlint

USES_FOUR_CORES = "import os\nfrom memlint import cores\ncores.cores = 4\nparent = os.getpid()\n"


def run_with_cores(script):
    return subprocess.run([sys.executable, "-c", USES_FOUR_CORES + script], capture_output=True, text=True)


def test_results_come_in_order_from_several_processes():
    script = "numbers, pids = zip(*cores.map_on_cores(lambda n: (n, os.getpid()), range(7)))\n"
    assert run_with_cores(script + "print(*numbers, len(set(pids)))").stdout == "0 1 2 3 4 5 6 4\n"


def test_the_work_of_a_killed_fork_is_done_again():
    script = "print(cores.map_on_cores(lambda n: n if os.getpid() == parent else os.kill(os.getpid(), 9), range(3)))"
    assert run_with_cores(script).stdout == "[0, 1, 2]\n"


def test_an_error_in_a_fork_is_raised_once():
    done = run_with_cores("cores.map_on_cores(lambda n: 1 / n, [1, 0])")
    assert (done.returncode, done.stderr.count("ZeroDivisionError")) == (1, 1)


@pytest.fixture
def large(project):
    project.write("CLAUDE.md", "- Keep the upload timeout at 30 seconds.\n")
    notes = {f"n{n}.md": note(f"The import of shelf {n} runs next week.", f"n{n}") for n in range(40)}
    project.notes(notes | {"t.md": note("Keep the upload timeout at 90 seconds.", "t", "feedback")}, "2026-01-05")
    project.commit("2026-01-05")
    return project


def test_threads_get_from_the_api_what_the_command_line_gets_from_forks(large, monkeypatch):
    expected = [finding["fingerprint"] for finding in large.findings("--no-cache")]
    assert len(expected) > 1
    monkeypatch.setattr(os, "environ", large.env)
    monkeypatch.setattr(os, "fork", None)
    reports = []

    def check():
        reports.append(memlint.check(cwd=large.root, today=date.fromisoformat(TODAY)))

    threads = [threading.Thread(target=check) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [[finding.fingerprint for finding in report.findings] for report in reports] == [expected] * 3


def test_a_slow_run_shows_on_a_terminal_that_it_is_alive(large):
    """Its git waits until the line has been seen."""
    seen = large.home / "seen"
    waiting = large.write(large.home / "bin/git", f"#!/bin/sh\nuntil [ -e '{seen}' ]; do sleep 0.1; done\nexit 128\n")
    waiting.chmod(0o700)
    env = large.env | {"PATH": f"{waiting.parent}{os.pathsep}{large.env['PATH']}"}
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "memlint", STORE]
    with subprocess.Popen(command, cwd=large.root, env=env, stdout=subprocess.PIPE, stderr=theirs) as child:
        os.close(theirs)
        screen = os.read(ours, 4096)
        seen.touch()
        assert b"checking" not in child.communicate()[0]
    assert b"memlint: checking, " in screen
    assert os.read(ours, 65536).endswith(b"\r\x1b[K")
    os.close(ours)
