"""Set memlint up in pre-commit, CI, Claude Code or the monthly schedule. It shows each change before it makes it."""

import argparse
import sys
from functools import cache

from memlint.cli.output import show
from memlint.integrations.install import claude_hook, repository, schedule
from memlint.integrations.install.origin import find_origin
from memlint.integrations.install.plan import Setup, apply, describe
from memlint.model import Environment, MemlintError

IN_REPOSITORY = ("pre-commit", "github", "gitlab")
TARGETS_OF = {
    "source": IN_REPOSITORY,
    "rev": IN_REPOSITORY,
    "monthly": ("github",),
    "scope": ("claude-hook",),
    "scheduler": ("schedule",),
    "judge": ("schedule",),
}
# By its full path, since a scheduler has no PATH to speak of. -P keeps a project's own modules from being imported.
LAUNCHER = (sys.executable, "-P", "-m", "memlint")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("target", choices=(*IN_REPOSITORY, "claude-hook", "schedule"))
    add("--diff", action="store_true", help="show the change without making it")
    add("--remove", action="store_true", help="take out what `install` put in")
    add("--yes", "-y", action="store_true", help="do not ask in a terminal")
    add("--source", metavar="URL", help="memlint's git repository (default: where this copy came from)")
    add("--rev", help="the tag or commit of memlint to pin (default: this copy's commit)")
    add("--monthly", action="store_true", help="github: also a monthly workflow that keeps one issue up to date")
    add("--scope", choices=("user", "project", "local"), help="claude-hook: which settings (default: user)")
    add("--scheduler", choices=(*schedule.SCHEDULERS, "windows"), help="schedule: which one (default: this system's)")
    add("--judge", metavar="MODEL", help="schedule: also ask claude, gemini, ollama:MODEL or a shell command")


def make_plan(args: argparse.Namespace, env: Environment) -> Setup:
    for option, targets in TARGETS_OF.items():
        if getattr(args, option) and args.target not in targets:
            raise MemlintError(f"--{option} is for `install {'|'.join(targets)}`")
    if args.target == "claude-hook":
        return claude_hook.plan(args.scope or "user", LAUNCHER, env, args.remove)
    if args.target == "schedule":
        return schedule.plan(args.scheduler, LAUNCHER, args.judge, env, args.remove)
    origin = cache(lambda: find_origin(args.source, args.rev, env, for_ci=args.target != "pre-commit"))
    return repository.plan(args.target, origin, args.monthly, env, args.remove)


def ask_consent() -> bool:
    try:
        return input("Make this change? [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def run(args: argparse.Namespace, env: Environment) -> int:
    plan = make_plan(args, env)
    plan = plan._replace(changes=tuple(change for change in plan.changes if change.old != change.new))
    show(*describe(plan, env.cwd))
    asks = plan.changes and not args.yes and sys.stdin.isatty() and sys.stdout.isatty()
    if args.diff or (asks and not ask_consent()):
        print("Nothing was changed.")
        return 0
    # With its files in place a scheduler is still told to load them: that step may have failed last time.
    apply(plan, env)
    done = "Removed." if args.remove else "Installed."
    print(done if plan.changes else "No file was changed.")
    return 0
