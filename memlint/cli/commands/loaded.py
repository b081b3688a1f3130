"""Show what the agent gets at the start of a session: instruction files, the index up to its cut, and the headroom."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from memlint.api.loading import loaded
from memlint.cli.output import wants_colour
from memlint.model import Environment
from memlint.report.loaded import render_json, render_text
from memlint.report.terminal import painter


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="a store, project folder or file (default: this project)"
    )
    parser.add_argument("--output-format", choices=("text", "json"), default="text", help="default: text")


def run(args: Namespace, env: Environment) -> int:
    stores = loaded(args.paths, cwd=env.cwd)
    if args.output_format == "json":
        print(render_json(stores, env.cwd), end="")
    else:
        print(render_text(stores, env.cwd, painter(wants_colour(env))), end="")
    return 0
