"""Set memlint up in pre-commit, CI, Claude Code or the monthly schedule. It shows each change before it makes it."""

import argparse
import shlex
import sys
from functools import cache

from memlint.api.installing import find_repository, holds_memory, require_judge
from memlint.integrations.install import ci, claude_hook, pre_commit, schedule
from memlint.integrations.install.apply import apply
from memlint.integrations.install.origin import Origin, find_origin
from memlint.integrations.install.plan import Setup, join_plans, show_change
from memlint.model import Environment, MemlintError
from memlint.report.terminal import printable, shown_path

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


def repository_plan(args: argparse.Namespace, env: Environment) -> Setup:
    if not (root := find_repository(env)):
        raise MemlintError(f"`install {args.target}` changes a git repository, and {env.cwd} is not in one")

    @cache
    def origin() -> Origin:
        return find_origin(args.source, args.rev, env, for_ci=args.target != "pre-commit")

    if args.target == "pre-commit":
        return pre_commit.plan(root, origin, args.remove)
    if args.target == "github":
        plan = ci.plan_github(root, origin, args.remove, args.monthly)
    else:
        plan = ci.plan_gitlab(root, origin, args.remove)
    if args.remove or holds_memory(root, env):
        return plan
    return join_plans(
        plan, Setup(notes=("This repository holds no memory, and the job fails until some is committed.",))
    )


def make_plan(args: argparse.Namespace, env: Environment) -> Setup:
    for option, targets in TARGETS_OF.items():
        if getattr(args, option) and args.target not in targets:
            raise MemlintError(f"--{option} is for `install {'|'.join(targets)}`")
    if args.target == "claude-hook":
        return claude_hook.plan(args.scope or "user", LAUNCHER, env, args.remove)
    if args.target == "schedule":
        if args.judge:
            require_judge(args.judge, env)
        return schedule.plan(args.scheduler, LAUNCHER, args.judge, env, args.remove)
    return repository_plan(args, env)


def show(plan: Setup, env: Environment) -> None:
    def runs(commands: tuple[tuple[str, ...], ...]) -> list[str]:
        return [f"$ {shlex.join(command)}" for command in commands]

    lines = runs(plan.before)
    for change in plan.changes:
        lines += show_change(change, shown_path(change.path, env.cwd) if change.path else "crontab")
    lines += runs(plan.after)
    if lines:
        lines.append("")
    for line in (*lines, *plan.notes):
        print(printable(line))


def ask_consent() -> bool:
    try:
        return input("Make this change? [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def run(args: argparse.Namespace, env: Environment) -> int:
    plan = make_plan(args, env)
    plan = plan._replace(changes=tuple(change for change in plan.changes if change.old != change.new))
    show(plan, env)
    asks = plan.changes and not args.yes and sys.stdin.isatty() and sys.stdout.isatty()
    if args.diff or (asks and not ask_consent()):
        print("Nothing was changed.")
        return 0
    # With its files in place a scheduler is still told to load them: that step may have failed last time.
    apply(plan, env)
    done = "Removed." if args.remove else "Installed."
    print(done if plan.changes else "No file was changed.")
    return 0
