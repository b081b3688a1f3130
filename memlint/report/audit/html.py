"""An audit as one page that loads nothing."""

import re
import shlex
from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from memlint.model import CATEGORIES, SEVERITIES, Location
from memlint.model.audit import Audit, StoreAudit, Task
from memlint.report.audit import drawings
from memlint.report.audit.figures import COLUMNS, gone_notes, headline, rows
from memlint.report.audit.tags import Markup, tag
from memlint.report.summary import remarks
from memlint.report.text import doubt_of
from memlint.text import clipped

HERE = Path(__file__).parent
MOST_TASKS = 2000


def worded(message: str) -> Iterator[str]:
    """A quotation keeps its own direction inside an English sentence."""
    for piece in re.split(r'((?<=")[^"\x00-\x7f][^"]*(?=")|`[^`]+`)', message):
        is_code = piece[:1] == piece[-1:] == "`"
        yield tag("code", piece[1:-1]) if is_code else piece if piece[:1].isascii() else tag("bdi", piece)


def side(location: Location, store: StoreAudit) -> Markup:
    inside = location.path.is_relative_to(store.path) and location.path != store.path
    name = location.path.relative_to(store.path).as_posix() if inside else location.path.name
    caption = tag("figcaption", tag("bdi", f"{name}:{location.line}", title=location.path), f" {location.label}")
    words = location.before, tag("mark", " ".join(location.text.split())), location.after
    return tag("figure", caption, tag("blockquote", *words, dir="auto"))


def card(task: Task, number: int, store: StoreAudit, audit: Audit) -> Markup:
    finding = task.finding
    marks = [finding.rule, store.label, *["new"] * task.is_new, *["loaded in every session"] * finding.at_start]
    rule = audit.report.rules.get(finding.rule)
    return tag(
        f"article.{finding.severity}",
        tag("p.marks", tag(f"b.{finding.severity}", finding.severity), *(tag("bdi", mark) for mark in marks)),
        tag("h3", *worded(finding.message + doubt_of(finding))),
        tag("div.sides", *(side(location, store) for location in (finding.location, *finding.related))),
        tag("p.help", *worded(rule.help if rule else "")),
        tag("code.command", task.command),
        data_store=number,
        data_category=finding.category,
        data_severity=finding.severity,
        data_new="new" * task.is_new,
    )


def choice(name: str, everything: str, options: Mapping[str, str]) -> Markup:
    listed = (tag("option", label, value=value) for value, label in {"": everything, **options}.items())
    return tag("select", *listed, name=name, aria_label=name)


def findings(audit: Audit) -> Iterator[Markup]:
    numbers = {store.path: number for number, store in enumerate(audit.stores)}
    present = {task.finding.category for task in audit.tasks}
    yield tag("h2", "Findings, the most harmful first")
    yield tag(
        "div.filters",
        choice("store", "All stores", {str(number): store.label for number, store in enumerate(audit.stores)}),
        choice("category", "All kinds", {name: name for name in CATEGORIES if name in present}),
        choice("severity", "All severities", {name: name for name in SEVERITIES}),
        choice("new", "New and old", {"new": "Only new"}),
        tag("input", type="search", placeholder="Search", aria_label="Search", dir="auto"),
        tag("output"),
    )
    for task in audit.tasks[:MOST_TASKS]:
        number = numbers[task.finding.store]
        yield card(task, number, audit.stores[number], audit)
    if len(audit.tasks) > MOST_TASKS:
        yield tag("p", f"The first {MOST_TASKS:,} are shown; `--output-format json` has all.")


def store_section(store: StoreAudit, number: int) -> Markup:
    changes = store.changes
    notes = {"Added": changes.added, "Changed": changes.changed, "Gone": changes.gone}
    lines = [tag("p", tag("b", f"{verb}: "), clipped(", ".join(names), 600)) for verb, names in notes.items() if names]
    lines += [tag("p", tag("b", "Resolved: "), f"{one.note}: {one.message}") for one in changes.resolved[:20]]
    drawn = [tag("div", tag("h4", "Headroom"), drawings.headroom(store))] * bool(store.load)
    drawn += [tag("div", tag("h4", "Notes by their last change"), drawings.ages(store))] * bool(store.ages)
    index = [drawings.index(store)] if store.index_text.strip() else []
    title = tag("h3", tag("bdi", store.label)), tag("p.help", str(store.path))
    return tag("section.store", *title, tag("div.sides", *drawn), *lines, *index, id=f"store-{number}")


def overview(audit: Audit) -> Iterator[Markup]:
    body = (
        tag("tr", tag("td", tag("a", tag("bdi", label), href=f"#store-{number}")), *(tag("td", cell) for cell in rest))
        for number, (label, *rest) in enumerate(rows(audit))
    )
    table = tag("div.scroll", tag("table", tag("tr", *(tag("th", name) for name in COLUMNS)), *body))
    yield tag("div.overview", table, tag("div", tag("h4", "Errors and warnings by audit"), drawings.trend(audit.trend)))
    yield from (tag("p.help", *worded(remark)) for remark in remarks(audit.report._replace(findings=()), Path("\0")))
    if gone := gone_notes(audit):
        yield tag("h2", "Gone since the last audit")
        yield from (tag("code.command", shlex.join(("memlint", "restore", path))) for path in gone[:200])


def render(audit: Audit) -> str:
    style, script = (Markup((HERE / name).read_text(encoding="utf-8")) for name in ("page.css", "page.js"))
    allowed = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'"
    title = f"Memory audit of {audit.report.today}"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", style),
    )
    stores = (store_section(store, number) for number, store in enumerate(audit.stores))
    parts = (*overview(audit), *(findings(audit) if audit.tasks else ()), tag("h2", "Stores"), *stores)
    body = tag("body", tag("h1", title), tag("p", headline(audit)), *parts, tag("script", script))
    return f"<!doctype html>\n{tag('html', head, body, lang='en')}\n"
