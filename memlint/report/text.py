"""The text format shows the worst findings in full, and past a screenful sums up the rest by rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from memlint.model import Finding, Location, Report, RuleCard
from memlint.report.terminal import Paint, painter, printable, shown_path, where
from memlint.report.view import FIX_FLAGS, View, closing_line, remarks, suggest_judge
from memlint.text import clipped, count

SCREENFUL = 50  # lines
LONGEST_QUOTE = 200
SHORT_QUOTE = 60  # a shorter one, such as a file's name, is shown with the words around it
MOST_QUOTED_SIDES = 2
MOST_NAMED_SIDES = 5


def quotation(location: Location, paint: Paint) -> str:
    text = printable(clipped(location.text, LONGEST_QUOTE))
    if len(text) >= SHORT_QUOTE:
        return text
    # The spaces at the edges of the span have been clipped, and would be missed between the words.
    before = (location.before + " " * location.text.startswith(" ")).lstrip("-*+> \t")
    after = (" " * location.text.endswith(" ") + location.after).rstrip()
    if len(before) > SHORT_QUOTE:
        before = "…" + before[-SHORT_QUOTE:]
    if len(after) > SHORT_QUOTE:
        after = after[:SHORT_QUOTE] + "…"
    return paint("dim", printable(before)) + text + paint("dim", printable(after))


def doubt_of(finding: Finding) -> str:
    if finding.confidence == "low":
        return " (dismissed by the judge)" if finding.judged else " (doubtful)"
    return " (judged)" if finding.judged else ""


def block(finding: Finding, view: View, store: Path | None = None) -> list[str]:
    """A block shows one finding, without the advice of its rule. Paths in `store` are shown from there."""
    paint = painter(view.colour)

    def name(side: Location) -> str:
        if store and store in side.path.parents:
            return printable(where(side, store))
        # Under a store's heading, a bare `CLAUDE.md` would pass for one of its notes.
        prefix = "./" if store and side.path.parent == view.cwd else ""
        return prefix + printable(where(side, view.cwd))

    title = paint(finding.severity, f"{finding.severity}[{finding.rule}]")
    lines = [f"{title}: {paint('bold', printable(finding.message))}{doubt_of(finding)}"]
    for side in (finding.location, *finding.related[:MOST_QUOTED_SIDES]):
        label = paint("dim", f"  {printable(side.label)}") if side.label else ""
        lines.append(f"{paint('gutter', '  -->')} {name(side)}{label}")
        if side.text.strip():
            # The gutter keeps a CI runner from taking note text for a command.
            lines.append(f"{paint('gutter', '    |')} {quotation(side, paint)}")
    if others := list(dict.fromkeys(map(name, finding.related[MOST_QUOTED_SIDES:]))):
        more = f" and {len(others) - MOST_NAMED_SIDES:,} more" if len(others) > MOST_NAMED_SIDES else ""
        lines.append(f"{paint('gutter', '  -->')} also {', '.join(others[:MOST_NAMED_SIDES])}{more}")
    if said := finding.facts.get("said"):
        lines.append(f"{paint('gutter', '    =')} the user's words: {printable(said)}")
    if finding.fix:
        offer = paint("good", f"fix ({FIX_FLAGS[finding.fix.safety]})")
        lines.append(f"{paint('gutter', '    =')} {offer}: {printable(finding.fix.description)}")
    return lines


def advice(rule: RuleCard, view: View) -> list[str]:
    paint = painter(view.colour)
    parts = (("why", rule.why), ("help", rule.help))
    return [f"{paint('gutter', '    =')} {paint('bold', name)}: {printable(text)}" for name, text in parts if text]


def summed_up(rest: Sequence[Finding], report: Report, view: View) -> Iterator[str]:
    paint = painter(view.colour)
    yield paint("bold", f"And {count(len(rest), 'more finding')}:")
    for (rule, severity), number in Counter((finding.rule, finding.severity) for finding in rest).items():
        yield f"{number:>5,}  {paint(severity, f'{severity}[{rule}]')}  {printable(report.rules[rule].summary)}"
    yield f"To see them: {printable(view.command_for_all)}"
    yield ""


def render(report: Report, view: View) -> str:
    paint = painter(view.colour)
    lines: list[str] = []
    explained = set()
    store = None
    for number, finding in enumerate(report.findings):
        if view.command_for_all and len(lines) >= SCREENFUL:
            lines += summed_up(report.findings[number:], report, view)
            break
        if finding.store != store:
            store = finding.store
            lines += [paint("bold", f"In {printable(shown_path(store, view.cwd))}:"), ""]
        lines += block(finding, view, store)
        if finding.rule not in explained:
            lines += advice(report.rules[finding.rule], view)
            explained.add(finding.rule)
        lines.append("")
    closing = paint("bold" if report.findings else "good", closing_line(report))
    return "\n".join([*lines, *map(printable, remarks(report, view.cwd)), closing, *suggest_judge(report), ""])
