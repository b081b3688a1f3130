"""The judge's flags, for `check` and `audit`."""

import argparse
from pathlib import Path

from memlint.model import Judge


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, not {text!r}")
    return int(text)


def add_judge_options(parser: argparse.ArgumentParser) -> None:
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
