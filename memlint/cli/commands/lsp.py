"""Serve findings and fixes to an editor over LSP, on standard input and output."""

import argparse

from memlint.cli.options import add_today
from memlint.cli.serving import prepare_server
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    add_today(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    prepare_server("lsp", "pygls")
    from memlint.integrations.lsp_server import serve

    serve(args.today)
    return 0
