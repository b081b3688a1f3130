"""Serve the checks to any agent over MCP, on standard input and output. It changes no note."""

import argparse
from pathlib import Path

from memlint.cli.options import add_today
from memlint.cli.serving import prepare_server
from memlint.model import Environment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", nargs="?", type=Path, default=".", metavar="PROJECT", help="default: this folder")
    add_today(parser)


def run(args: argparse.Namespace, env: Environment) -> int:
    prepare_server("mcp", "mcp")
    from memlint.integrations.mcp_server import serve

    serve((env.cwd / args.project).resolve(strict=True), args.today)
    return 0
