"""Look over the memory of every project: what is wrong, and what has changed since the last audit."""

import argparse
from pathlib import Path

from memlint.api.auditing import audit
from memlint.cli import progress
from memlint.cli.options import add_checking, api_options, judge_from
from memlint.cli.output import wants_colour, write_report
from memlint.model import Environment
from memlint.report.audit.formats import FORMATS
from memlint.report.view import View


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("projects", nargs="*", type=Path, metavar="PROJECT", help="also this folder, if no agent has it on record")
    add("--output-format", choices=FORMATS, default="text", help="default: text")
    add("--html", type=Path, metavar="FILE", help="also write the report as one page")
    add("--scheduled", action="store_true", help="run unattended: keep the page, tell the next session, and exit 0")
    add_checking(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    with progress.showing("auditing"):
        result = audit(
            args.projects,
            html=args.html,
            scheduled=args.scheduled,
            allow_empty=args.allow_empty,
            judge=judge_from(args),
            **api_options(args),
        )
    text = FORMATS[args.output_format](result, View(env.cwd, env.cwd, wants_colour(env)))
    write_report(text, args.output_format)
    return 1 if result.report.failed and not args.scheduled else 0
