"""List the rules, or explain one."""

import argparse

from memlint.api.rules import find_rule, list_rules
from memlint.model import Environment
from memlint.report.rules import explanation, listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the rule to explain, with its options and examples")


def run(args: argparse.Namespace, env: Environment) -> int:
    print(explanation(find_rule(args.id)) if args.id else listing(list_rules()))
    return 0
