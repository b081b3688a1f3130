"""The flags that several commands take, and the options of the API that they stand for."""

import argparse
from datetime import date

from memlint.api.options import Options
from memlint.cli.output import warn
from memlint.model import CONFIDENCES, FAIL_ON


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a day in the form YYYY-MM-DD") from None


def add_today(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--today", type=parse_day, metavar="YYYY-MM-DD", help="check as if it were this day")


def add_selection(parser: argparse.ArgumentParser) -> None:
    add_today(parser)
    for flag, job in (("--select", "run only"), ("--ignore", "leave out")):
        parser.add_argument(
            flag,
            action="extend",
            type=lambda text: text.replace(",", " ").split(),
            metavar="NAMES",
            help=f"{job} these rules or categories, between commas",
        )
    parser.add_argument("--min-confidence", choices=CONFIDENCES, help="hide findings below this (default: medium)")
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache")
    parser.add_argument("--deep", action="store_true", help="also use evidence that is too slow for a commit")


def add_fail_on(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--fail-on", choices=FAIL_ON, help="exit 1 on findings at or above this (default: warning)")


def api_options(args: argparse.Namespace) -> Options:
    """A command need not have every flag."""
    given = vars(args)
    return Options(
        today=given.get("today"),
        select=given.get("select"),
        ignore=given.get("ignore"),
        min_confidence=given.get("min_confidence"),
        fail_on=given.get("fail_on"),
        deep=given.get("deep", False),
        cache=not given.get("no_cache"),
        notify=warn,
    )
