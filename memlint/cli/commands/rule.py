"""List the rules, or explain one."""

import argparse

from memlint.api.rules import find_rule, list_rules
from memlint.model import CATEGORIES, Environment
from memlint.report.rules import explanation, listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the rule to explain, or a category whose rules to list")


def run(args: argparse.Namespace, env: Environment) -> int:
    if args.id in CATEGORIES:
        rules = [rule for rule in list_rules() if rule.category == args.id]
        print(listing(rules) or f"No rule has the category {args.id}.")
    else:
        print(explanation(find_rule(args.id)) if args.id else listing(list_rules()))
    return 0
