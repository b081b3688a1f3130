"""Several commands take these flags, which stand for options of the API."""

import argparse
from datetime import date
from pathlib import Path
from typing import cast

from memlint.api.options import Options
from memlint.cli.output import warn
from memlint.model import CONFIDENCES, FAIL_ON, Judge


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
    parser.add_argument("--no-cache", dest="cache", action="store_false", help="neither read nor write the cache")
    parser.add_argument("--deep", action="store_true", help="also use evidence that is too slow for a commit")


def api_options(args: argparse.Namespace) -> Options:
    """A flag has the name of its option. A command need not have every flag."""
    given = {name: value for name, value in vars(args).items() if name in Options.__annotations__}
    return cast(Options, given) | Options(notify=warn)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def add_checking(parser: argparse.ArgumentParser) -> None:
    """Both `check` and `audit` take these flags."""
    add_selection(parser)
    parser.add_argument("--fail-on", choices=FAIL_ON, help="exit 1 on findings at or above this (default: warning)")
    parser.add_argument("--allow-empty", action="store_true", help="exit 0 when there is no memory to check")
    group = parser.add_argument_group("a language model as the judge")
    add = group.add_mutually_exclusive_group().add_argument
    add("--judge", metavar="MODEL", help="send the notes to claude, gemini, ollama:MODEL or a shell command")
    add("--export-questions", type=Path, metavar="FOLDER", help="write the judge's questions there, and send nothing")
    add("--read-answers", type=Path, metavar="FOLDER", help="take the answers that lie beside those questions")
    add = group.add_argument
    timeout = Judge().timeout
    add("--judge-timeout", type=positive, default=timeout, metavar="SECONDS", help=f"for each question ({timeout})")
    add("--judge-jobs", type=positive, default=0, metavar="N", help="questions at a time (4; for ollama 1)")
    add("--forget-verdicts", action="store_true", help="drop your stored verdicts, so that a judge is asked anew")
    add("--update-verdicts", action="store_true", help="write .memlint-verdicts.json, for the team and CI")


def judge_from(args: argparse.Namespace) -> Judge | None:
    if not any((args.judge, args.export_questions, args.read_answers, args.forget_verdicts, args.update_verdicts)):
        return None
    return Judge(
        command=args.judge or "",
        export_questions=args.export_questions,
        read_answers=args.read_answers,
        timeout=args.judge_timeout,
        jobs=args.judge_jobs,
        forget=args.forget_verdicts,
        update_committed=args.update_verdicts,
    )
