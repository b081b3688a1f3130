"""Times memlint beside two peers, interleaved, as whole processes. It passes or fails nothing.

    python tests/benchmark/run.py [--peers BIN] [--runs N] [SIZE_OR_FOLDER...]

BIN holds `cml` (claude-memory-lint 0.4.0) and `sleepsweet` (0.3.1); by default they are looked for on the PATH.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from generate import generate

from memlint.agents.claude import store_name

MEMLINT = str(Path(sys.executable).with_name("memlint"))
LONGEST_PEER = 1000  # notes


def timed(command, project, env):
    """Seconds, and the peak of memory in MB."""
    start = time.perf_counter()
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=project, env=env, **quiet).pid, 0)
    if command[0] == MEMLINT and os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def lay_out(what, scratch):
    """The store becomes the auto memory of a project, under a scratch home."""
    project = scratch / "project"
    store = scratch / ".claude/projects" / store_name(project) / "memory"
    subprocess.run(["git", "init", "-q", project], check=True)
    if what.isdigit():
        generate(store, project / "CLAUDE.md", int(what))
    else:
        shutil.copytree(what, store)
        for found in [above / "CLAUDE.md" for above in Path(what).parents if (above / "CLAUDE.md").exists()][:1]:
            shutil.copy(found, project)
    return project, store


def measure(what, scratch, peers, runs):
    project, store = lay_out(what, scratch)
    notes = sorted(path for path in store.rglob("*.md") if path.name != "MEMORY.md")
    env = {"HOME": str(scratch), "PATH": os.environ["PATH"], "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
    commands = {"no cache": [MEMLINT, "--no-cache"], "one edit": [MEMLINT], "unchanged": [MEMLINT]}
    for name, *args in (("cml", "check", store, "--dangling-links"), ("sleepsweet", "run", "--local")):
        if (path := shutil.which(name, path=peers)) and len(notes) < 1.1 * LONGEST_PEER:
            commands[name] = [path, *args]
    results = {name: [] for name in commands}
    for run in range(runs + 1):  # the first only warms up
        for name, command in commands.items():
            if name == "one edit":
                with notes[run * 7 % len(notes)].open("a") as file:
                    file.write(f"\nThe exporter keeps ledger{'x' * run} rows in a separate table.\n")
            shutil.rmtree(project / ".sleepsweet", ignore_errors=True)
            results[name].append(timed(command, project, env))
    seconds = {name: statistics.median(result[0] for result in found[1:]) for name, found in results.items()}
    size = sum(path.stat().st_size for path in notes) // 1000
    peak = max(memory for _, memory in results["no cache"] + results["one edit"])
    print(f"{what}: {len(notes)} notes, {size} KB, peak {peak:.0f} MB")
    for name, peer in (("no cache", "sleepsweet"), ("one edit", "sleepsweet"), ("unchanged", "cml")):
        beside = f"  {peer} {seconds[peer]:.3f} s, {seconds[peer] / seconds[name]:.1f} times" if peer in seconds else ""
        print(f"  {name:10}{seconds[name]:7.3f} s{beside}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stores", nargs="*", default=["30", "500", "1000", "10000"])
    parser.add_argument("--peers")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    for what in args.stores:
        with tempfile.TemporaryDirectory() as scratch:
            measure(what, Path(scratch).resolve(), args.peers, args.runs)
