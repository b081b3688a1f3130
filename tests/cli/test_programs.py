"""No program is taken from the working folder. An empty or relative entry of PATH stands in for the way of Windows."""

import os

import pytest

from memlint import programs


@pytest.mark.parametrize("entry", ["", "."])
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("git", ("check",)),
        ("gemini", ("check", "--judge", "gemini")),
        ("crontab", ("install", "schedule", "--scheduler", "cron", "--diff")),
    ],
)
def test_a_program_in_the_project_is_not_run(project, entry, name, command):
    project.notes({"a.md": "Carts are kept for a week.\n"})
    project.commit()
    project.write(name, '#!/bin/sh\necho > "$HOME/planted"\n').chmod(0o755)
    own = project.write(project.home / "bin" / name, '#!/bin/sh\necho > "$HOME/own"\n')
    own.chmod(0o755)
    project.run(*command, env={"PATH": os.pathsep.join((entry, str(own.parent)))})
    assert [(project.home / mark).exists() for mark in ("planted", "own")] == [False, True]


def test_on_windows_a_program_comes_before_a_batch_file_and_a_script(project, monkeypatch):
    monkeypatch.setattr(programs, "ENDINGS", programs.WINDOWS_ENDINGS)
    for name in ("first/git.cmd", "second/git.exe", "first/gemini", "first/gemini.cmd"):
        project.write(name, "").chmod(0o755)
    variables = {"PATH": os.pathsep.join(str(project.root / name) for name in ("first", "second"))}
    assert programs.program_path("git", variables) == str(project.root / "second/git.exe")
    assert programs.program_path("gemini", variables) == str(project.root / "first/gemini.cmd")
