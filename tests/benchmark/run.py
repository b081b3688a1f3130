"""Times `memlint check` beside two peers, as whole processes, and prints a table. It passes or fails nothing.

    python tests/benchmark/run.py [--peers BIN] [--beside MEMLINT] [--runs N] [SIZE_OR_REPOSITORY...]

BIN holds `cml` (claude-memory-lint 0.4.0) and `sleepsweet` (0.3.1); by default they are looked for on the PATH.
They are timed on the auto memory alone, and the same store in place is held against those times.
"""

import argparse
import shutil
from functools import partial

from bench import MEMLINT, lay_out, medians, print_header, print_row

MOST_NOTES_FOR_PEERS = 1100


def timers_for(bench, program):
    """In this order, so that the first run fills the cache for the later ones."""

    def first_run():
        bench.forget()
        return bench.time(program)

    def one_edit():
        bench.edit()
        return bench.time(program)

    return {
        (program, "first"): first_run,
        (program, "cold"): partial(bench.time, program, "--no-cache"),
        (program, "edit"): one_edit,
        (program, "unchanged"): partial(bench.time, program),
    }


def peer_timers(bench, folder):
    commands = {"cml": ("check", bench.store, "--dangling-links"), "sleepsweet": ("run", "--local")}
    found = {name: path for name in commands if (path := shutil.which(name, path=folder))}
    if len(bench.list_notes()) > MOST_NOTES_FOR_PEERS:
        return {}
    return {name: partial(bench.time, path, *commands[name], is_peer=True) for name, path in found.items()}


def print_times(title, program, seconds, peak):
    def times_as_fast(peer, own):
        return f"{seconds[peer] / own:.1f}" if peer in seconds else ""

    first, cold, edit, unchanged = (seconds[program, run] for run in ("first", "cold", "edit", "unchanged"))
    ratios = times_as_fast("sleepsweet", cold), times_as_fast("sleepsweet", edit), times_as_fast("cml", unchanged)
    print_row(title, first, cold, ratios[0], edit, ratios[1], f"{cold / edit:.1f}", unchanged, ratios[2], peak)


def measure(what, args):
    seconds = {}
    with lay_out(what) as benches:
        for bench in benches:
            timers = timers_for(bench, args.beside) if args.beside else {}
            timers |= timers_for(bench, MEMLINT)
            if bench is benches[0]:
                timers |= peer_timers(bench, args.peers)
            seconds |= medians(timers, args.runs)
            print_times(bench.describe(), MEMLINT, seconds, "" if args.beside else f"{bench.peak} MB")
            if args.beside:
                print_times("The same, by the other memlint", args.beside, seconds, "")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stores", nargs="*", default=["30", "500"])
    parser.add_argument("--peers", metavar="BIN")
    parser.add_argument("--beside", metavar="MEMLINT", help="also time this program, such as an earlier release")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    cold, edit = ("`--no-cache`", "× sleepsweet"), ("After one edit", "× sleepsweet", "× `--no-cache`")
    print_header("Store", "First run", *cold, *edit, "Unchanged", "× claude-memory-lint", "Peak")
    for what in args.stores:
        measure(what, args)
