"""This format is SARIF 2.1.0, with what GitHub's code scanning requires of it."""

import json
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from memlint import __version__
from memlint.model import Finding, Location, Report, RuleCard
from memlint.report.terminal import printable, shown_path, where
from memlint.report.view import View, portable

SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
LEVELS = {"error": "error", "warning": "warning", "info": "note"}
# GitHub refuses a file that is past its limits.
LONGEST_DESCRIPTION = 1024
MOST_RESULTS = 25_000
MOST_LOCATIONS = 100  # that it shows of one result


def literal(text: str) -> str:
    """In a SARIF message, braces make a placeholder and brackets a link."""
    return re.sub(r"[\\\[\]]", r"\\\g<0>", printable(text)).replace("{", "{{").replace("}", "}}")


def physical_location(location: Location, root: Path) -> dict[str, Any]:
    is_inside = location.path.is_relative_to(root)
    path = shown_path(location.path, root)
    uri = quote(os.fsencode(path)) if is_inside else Path(path).as_uri()
    region = {
        "startLine": location.line,
        "startColumn": location.column,
        "endLine": location.end_line,
        "endColumn": location.end_column,
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def descriptor(rule: RuleCard) -> dict[str, Any]:
    """GitHub refuses an empty text, and a project's own rule may have only a summary."""
    summary = rule.summary or rule.id
    return {
        "id": rule.id,
        "name": rule.id,
        "shortDescription": {"text": summary[:LONGEST_DESCRIPTION]},
        "fullDescription": {"text": (rule.why or summary)[:LONGEST_DESCRIPTION]},
        "help": {"text": rule.help or summary},
        "defaultConfiguration": {"level": LEVELS[rule.severity]},
        "properties": {"tags": [rule.category]},
    }


def result(finding: Finding, rules: list[str], root: Path) -> dict[str, Any]:
    sides = list(enumerate(finding.related[:MOST_LOCATIONS], 1))
    # GitHub shows a related location only where the message links to it.
    links = ", ".join(f"[{literal(where(side, root))}]({number})" for number, side in sides)
    return {
        "ruleId": finding.rule,
        "ruleIndex": rules.index(finding.rule),
        "level": LEVELS[finding.severity],
        "message": {"text": literal(finding.message) + (f" (see {links})" if links else "")},
        "locations": [physical_location(finding.location, root)],
        "relatedLocations": [
            {"id": number, **physical_location(side, root), "message": {"text": literal(side.label or "related")}}
            for number, side in sides
        ],
        # Not `primaryLocationLineHash`: the upload step computes that one, and warns of any other value.
        "partialFingerprints": {"memlint/v1": finding.fingerprint},
        "properties": {"confidence": finding.confidence},
    }


def render(report: Report, view: View) -> str:
    texts = list(portable(report, view.root).notices)
    if len(report.findings) > MOST_RESULTS:
        texts.append(f"Only the worst {MOST_RESULTS:,} of {len(report.findings):,} findings are here.")
    notices = [{"level": "warning", "message": {"text": literal(text)}} for text in texts]
    driver = {"name": "memlint", "version": __version__, "rules": [descriptor(rule) for rule in report.rules.values()]}
    run = {
        "tool": {"driver": driver},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notices}],
        "columnKind": "unicodeCodePoints",
        "results": [result(finding, list(report.rules), view.root) for finding in report.findings[:MOST_RESULTS]],
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"
