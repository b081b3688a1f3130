"""Show what the agent gets at the start of a session: instruction files, the index up to its cut, and the headroom."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from memlint.agents.loading import load_index, loads_verbatim
from memlint.cli.output import wants_colour
from memlint.config.rulebook import cached_rulebook
from memlint.config.settings import load_settings
from memlint.language.languages import Languages
from memlint.language.secrets import masked
from memlint.model import NO_LIMIT, Environment, Limits, Store
from memlint.report.loaded import Shown, as_json, as_text
from memlint.report.terminal import painter
from memlint.storage.cache import Cache
from memlint.stores.discover import find_stores


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="a store, project folder or file (default: this project)"
    )
    parser.add_argument("--output-format", choices=("text", "json"), default="text", help="default: text")


def shown(store: Store, labels: list[str]) -> Shown:
    if not (store.index and store.load):
        return Shown(store)
    text, load = store.index.text, store.load
    # Masked before it is cut, since half a secret no longer looks like one.
    whole = load_index(text, Limits(NO_LIMIT, NO_LIMIT), loads_verbatim(store.agent, store.kind)).text
    lines = enumerate(masked(text, labels).split("\n"), 1) if load.first_lost_line else enumerate(())
    lost = [(n, line.rstrip()) for n, line in lines if n >= (load.first_lost_line or 0) and line.strip()]
    line_limit, size_limit = (limit if limit < NO_LIMIT else None for limit in load.limits)
    return Shown(store, masked(whole, labels)[: len(load.text)], tuple(lost), line_limit, size_limit)


def run(args: Namespace, env: Environment) -> int:
    settings = load_settings(env)
    labels = Languages(cached_rulebook(settings, Cache(env, True)).packs).secret_labels
    stores = [shown(store, labels) for store in find_stores(args.paths, env, settings.limits)]
    if args.output_format == "json":
        print(as_json(stores, env.cwd))
    else:
        print(as_text(stores, env.cwd, painter(wants_colour(env))))
    return 0
