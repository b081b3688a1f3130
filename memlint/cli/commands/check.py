"""Find what is wrong with the agent's memory."""

import argparse
import shlex
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from memlint.api.checking import check, check_commit, guard_output_file
from memlint.cli import progress
from memlint.cli.options import add_checking, api_options, judge_from
from memlint.cli.output import print_diff, wants_colour, warn, write_report
from memlint.model import Environment, Finding, MemlintError
from memlint.report.terminal import where
from memlint.report.view import View
from memlint.text import count

if TYPE_CHECKING:
    from memlint.api.fixing import FixResult

PUBLISHED = ("sarif", "github", "gitlab", "markdown")
FORMATS = ("text", "concise", "json", *PUBLISHED)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a store, a project folder or one file")
    add("--output-format", choices=FORMATS, default="text", help="the last four leave out private files")
    add("--output-file", type=Path, metavar="FILE", help="write the report to this file")
    add("--all", action="store_true", help="show every finding, where the text report would sum up the rest by rule")
    add("--baseline", type=Path, metavar="FILE", help="report only findings that are not in this file")
    add("--update-baseline", action="store_true", help="accept today's findings into that file")
    add("--pre-commit", action="store_true", help="be brief, fail only on errors in tracked memory, fix nothing else")
    add("--fix", action="store_true", help="apply the fixes that lose no information; `memlint undo` takes them back")
    add("--unsafe-fixes", action="store_true", help="with --fix or --diff: also those that change meaning or placement")
    add("--diff", action="store_true", help="show the fixes and write nothing; exit 1 if there are any")
    add_checking(parser)


def refuse_clashes(args: argparse.Namespace) -> None:
    if args.diff and (args.update_baseline or args.output_file):
        raise MemlintError("--diff writes no file, so it goes with neither --update-baseline nor --output-file")
    if args.unsafe_fixes and not (args.fix or args.diff):
        warn("--unsafe-fixes changes nothing without --fix")
    if args.pre_commit and (args.update_baseline or args.output_format != "text"):
        raise MemlintError("--pre-commit goes with neither --update-baseline nor --output-format")


def run_fixes(args: argparse.Namespace, env: Environment) -> "FixResult":
    """The fixes are made, or with --diff shown."""
    from memlint.api.fixing import fix

    files: Literal["all", "shared", "tracked"] = "tracked" if args.pre_commit else "all"
    if args.update_baseline or args.output_format in PUBLISHED:
        files = "shared"
    with progress.showing("fixing"):
        result = fix(
            args.paths,
            unsafe=args.unsafe_fixes,
            dry_run=args.diff,
            files=files,
            allow_empty=args.allow_empty or args.pre_commit,
            **api_options(args),
        )
    total = count(len(result.fixed), "fix", "fixes")
    if args.diff:
        print_diff(result.changes, env.cwd)
        warn(f"{total} would be made; nothing was written")
    elif result.fixed:
        for finding, description in result.fixed:
            warn(f"fixed {where(finding.location, env.cwd)} [{finding.rule}]: {description}")
        warn(f"{total} made; `memlint undo` takes {'it' if len(result.fixed) == 1 else 'them'} back")
    return result


def without_offers(findings: Sequence[Finding], refused: set[str]) -> tuple[Finding, ...]:
    """A fix that has just been refused is not offered again."""
    return tuple(
        one._replace(fix=None if one.fingerprint in refused else one.fix, members=without_offers(one.members, refused))
        for one in findings
    )


def command_for_all(args: argparse.Namespace) -> str:
    """The command repeats this check with `--all`, and without the flags that write or that ask a judge."""
    words = ["memlint", "check", *map(str, args.paths), "--all"]
    for flag in ("today", "select", "ignore", "min_confidence", "baseline"):
        if value := getattr(args, flag):
            words += ["--" + flag.replace("_", "-"), ",".join(value) if isinstance(value, list) else str(value)]
    if args.deep:
        words.append("--deep")
    return shlex.join(words)


def run(args: argparse.Namespace, env: Environment) -> int:
    refuse_clashes(args)
    options = api_options(args)
    colour = wants_colour(env) and not args.output_file
    if args.output_file:
        guard_output_file(args.output_file, args.paths, args.baseline, **options)
    if args.diff:
        return 1 if run_fixes(args, env).fixed else 0
    refused = {finding.fingerprint for finding, _ in run_fixes(args, env).withheld} if args.fix else set()
    if args.pre_commit:
        from memlint.report.concise import render_commit

        with progress.showing("checking"):
            result = check_commit(args.paths, baseline=args.baseline, judge=judge_from(args), **options)
        write_report(render_commit(result, View(env.cwd, env.cwd, colour)), "text", args.output_file)
        return 1 if result.tracked.failed else 0

    with progress.showing("checking"):
        report = check(
            args.paths,
            baseline=args.baseline,
            update_baseline=args.update_baseline,
            shared=args.output_format in PUBLISHED,
            allow_empty=args.allow_empty,
            judge=judge_from(args),
            **options,
        )
    report = report._replace(findings=without_offers(report.findings, refused))
    warn(*report.withheld)
    if args.output_format == "gitlab":
        warn(*report.notices)  # That format has no place for them.
    view = View(env.cwd, report.root, colour, "" if args.all or args.output_file else command_for_all(args))
    text = import_module(f"memlint.report.{args.output_format}").render(report, view)
    write_report(text, args.output_format, args.output_file)
    return 1 if report.failed else 0
