"""The judge's flags, for `check` and `audit`."""

import argparse
from pathlib import Path

from memlint.model import Judge


def add_judge_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--judge", metavar="COMMAND", help="send the notes to this command, a language model, for a second opinion")
    add("--export-questions", type=Path, metavar="FOLDER", help="write the judge's questions there, and send nothing")
    add("--read-answers", type=Path, metavar="FOLDER", help="take the answers that lie beside those questions")
    parser.add_argument("--judge-timeout", type=int, default=300, metavar="SECONDS", help="for each question (300)")


def judge_from(args: argparse.Namespace) -> Judge | None:
    if not (args.judge or args.export_questions or args.read_answers):
        return None
    return Judge(args.judge or "", args.export_questions, args.read_answers, args.judge_timeout)
