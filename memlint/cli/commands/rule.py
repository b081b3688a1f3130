"""List the rules, or explain one."""

import argparse

from memlint.config.rulebook import load_rulebook
from memlint.config.settings import load_settings
from memlint.config.yaml_files import one_of
from memlint.model import Environment
from memlint.report.rules import explanation, listing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", metavar="ID", help="the rule to explain, with its options and examples")


def run(args: argparse.Namespace, env: Environment) -> int:
    rules = load_rulebook(load_settings(env), examples=True).rules
    print(explanation(rules[one_of(args.id, rules, "rule", "rule")]) if args.id else listing(rules.values()))
    return 0
