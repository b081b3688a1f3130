"""Hostile and oversized input: the run ends, under a memory cap, names the file and goes on with the rest."""

import json
import os
import resource
import subprocess
import sys

import pytest
from conftest import STORE, TODAY

SWEEPING = "Leila always wants blue charts.\n"
MEMORY_CAP = 1 << 30
MEGABYTE = 1_000_000
BOMB = "a: &a [x, x]\n" + "".join(f"k{n}: &k{n} [*{f'k{n - 1}' if n else 'a'}, *a]\n" for n in range(60))
HARD = {
    "nested quotes": ">" * 50_000 + " deep",
    "nested lists": "".join(" " * (2 * n) + "- item\n" for n in range(900)),
    "alias bomb": f"---\n{BOMB}---\nText.\n",
    "one line of words": "never push the build before 3 tests " * (MEGABYTE // 36),
    "one line of sentences": "Ship next week. " * (MEGABYTE // 16),
    "one line of links": "[a](good.md) [[b]] " * (MEGABYTE // 19),
    "equal lines": "- Leave the lockfile alone until 2026-01-05.\n" * 20_000,
    "dates and paths": "".join(f"See `src/a{n}.py`, due 2026-03-01.\n\n" for n in range(20_000)),
    "headings": "# Next steps\nx y\n" * 50_000,
    "frontmatter keys": "---\n" + "name: a #b\n" * 80_000 + "---\n",
    **{f"run of {sign!r}": sign * (MEGABYTE // len(sign.encode())) for sign in 'a1.[`*("<_/-ی \n'},
    **{
        f"run of {piece!r}": piece * (MEGABYTE // len(piece))
        for piece in (
            "<!--",
            "sk-",
            "a://b:",
            "password: ",
            "-----BEGIN PRIVATE KEY-----",
            "a.md",
            "[[",
            "1/",
            "eyJ",
            "</a>",
            "curl .env ",
        )
    },
}


def capped(project, *args):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))

    command = [sys.executable, "-m", "memlint", "--today", TODAY, "--output-format", "json", *args]
    # The timeout only keeps a hang from stalling the suite.
    done = subprocess.run(command, cwd=project.root, env=project.env, capture_output=True, preexec_fn=cap, timeout=120)
    assert done.returncode == 1, done.stderr
    found = json.loads(done.stdout)["findings"]
    assert ("sweeping-claim", f"{STORE}/good.md") in [(finding["rule"], finding["path"]) for finding in found]
    return found


@pytest.mark.parametrize("text", HARD.values(), ids=HARD)
def test_hard_text(project, text):
    project.notes({"good.md": SWEEPING, "hard.md": text, "MEMORY.md": text}, "2026-01-01")
    project.commit("2026-01-01")
    capped(project, "--no-cache")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_bytes(bytes(range(256)) * 50), "binary"),
        (lambda path: path.write_text("word " * MEGABYTE), "limit is 1 MiB"),
        (lambda path: path.write_text("Café.", "utf-16"), "UTF-16"),
        (lambda path: path.symlink_to(path), "symbolic links"),
        (os.mkfifo, "not a regular file"),
    ],
    ids=["binary", "large", "UTF-16", "loop", "FIFO"],
)
def test_a_file_that_cannot_be_read_is_named(project, make, cause):
    project.notes({"good.md": SWEEPING})
    make(project.store / "odd.md")
    [message] = [finding["message"] for finding in capped(project) if finding["path"].endswith("odd.md")]
    assert cause in message


def test_nothing_in_a_repository_makes_a_report_quote_a_file_outside_it(project):
    private = project.write(
        project.home / "diary.md", "Keep the upload timeout at 31 seconds.\nLeila always hates tea.\n"
    )
    project.write("CLAUDE.md", f"@{private}\n")
    project.write(".claude/settings.json", json.dumps({"autoMemoryDirectory": str(project.home)}))
    project.notes({"good.md": SWEEPING, "a.md": f"Keep the upload timeout at 90 seconds. [More]({private})\n"})
    for name in (f"{STORE}/link.md", "CLAUDE.local.md", "package.json"):
        (project.root / name).symlink_to(private)
    project.commit()
    for command in ("check", "loaded", "audit"):
        done = project.run(command)
        assert "31 seconds" not in done.stdout + done.stderr
        assert "hates tea" not in done.stdout + done.stderr


def test_an_ascii_terminal_and_a_closed_pipe(project):
    project.notes({"a.md": "لیلا همیشه نمودار آبی می‌خواهد.\n"})
    assert "sweeping-claim" in project.check(env={"PYTHONIOENCODING": "ascii"}).stdout
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "memlint"]
    done = subprocess.run(command, cwd=project.root, env=project.env, stdout=writer, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (141, b"")
