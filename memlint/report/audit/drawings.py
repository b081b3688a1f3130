"""The parts of the page that are drawn: an index with its cut, the notes' ages, and the trend."""

from bisect import bisect_right
from collections.abc import Sequence

from memlint.model.audit import StoreAudit, Tally
from memlint.report.audit.figures import shares
from memlint.report.audit.tags import Markup, tag
from memlint.report.terminal import count
from memlint.text import clipped

AGES = {30: "under a month", 90: "1-3 months", 180: "3-6 months", 365: "6-12 months", 10**6: "over a year"}
MOST_LINES = 600
WIDTH, HEIGHT, MARGIN = 420, 150, 28


def bar(share: float, style: str) -> Markup:
    return tag("div.bar", tag(f"div.{style}", style=f"width:{min(1, share):.1%}"))


def headroom(store: StoreAudit) -> Markup:
    rows = []
    for name, (used, limit) in shares(store).items():
        left = f"{limit - used:,} left" if used <= limit else f"{used - limit:,} over"
        style = "error" if used > limit else "warning" if used >= 0.8 * limit else "good"
        rows.append(tag("div.meter", tag("span", f"{used:,} of {limit:,} {name}"), bar(used / limit, style), left))
    return tag("div", *rows)


def index(store: StoreAudit) -> Markup:
    lines = store.index_text.rstrip().split("\n")
    cut = store.load.first_lost_line if store.load else None
    rows = []
    for number, line in enumerate(lines[:MOST_LINES], 1):
        rows += [tag("div.cut", "The agent loads nothing below this line")] * (number == cut)
        lost = ".lost" * bool(cut and number >= cut)
        rows.append(tag(f"div.line{lost}", tag("span", str(number)), tag("span", clipped(line, 400), dir="auto")))
    rows += [tag("div.line", "", f"and {count(len(lines) - MOST_LINES, 'more line')}")] * (len(lines) > MOST_LINES)
    summary = tag("summary", "The index" + f", cut off at line {cut}" * bool(cut))
    return tag("details", summary, tag("div.index", *rows), **({"open": ""} if cut else {}))


def ages(store: StoreAudit) -> Markup:
    groups: list[list[str]] = [[] for _ in AGES]
    for name, days in store.ages:
        if days is not None:
            groups[bisect_right(list(AGES), days)].append(name)
    return tag(
        "div",
        *(
            tag(
                "div.meter",
                tag("span", label),
                bar(len(names) / len(store.ages), "age"),
                str(len(names)),
                title=clipped(", ".join(names), 400),
            )
            for label, names in zip(AGES.values(), groups, strict=True)
            if names
        ),
    )


def trend(tallies: Sequence[Tally]) -> Markup:
    shown = tallies[-12:]
    most, step = max(1, *(one.errors + one.warnings for one in shown)), WIDTH / max(6, len(shown))
    scale, floor = (HEIGHT - 2 * MARGIN) / most, HEIGHT - MARGIN
    shapes = []
    for number, one in enumerate(shown):
        x, top = (number + 0.2) * step, floor - (one.errors + one.warnings) * scale
        for style, y, many in (("error", floor - one.errors * scale, one.errors), ("warning", top, one.warnings)):
            box = {"x": x, "y": y, "width": 0.6 * step, "height": many * scale}
            about = tag("title", f"{one.day}: {count(many, style)}, {count(one.notes, 'note')}")
            shapes.append(tag(f"rect.{style}", about, **{key: f"{value:.1f}" for key, value in box.items()}))
        for words, y in ((str(one.errors + one.warnings), top - 5), (f"{one.day:%m-%d}", floor + 16)):
            shapes.append(tag("text", words, x=f"{x + 0.3 * step:.1f}", y=f"{y:.1f}"))
    return tag("svg", *shapes, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label="Errors and warnings by audit")
