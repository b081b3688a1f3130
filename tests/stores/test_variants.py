"""Files as people save and type them give the findings of the clean file."""

import re
import shutil
import textwrap
import unicodedata

import pytest
from conftest import ROOT, Project

PERSIAN_DIGITS = str.maketrans("۰۱۲۳۴۵۶۷۸۹", "0123456789")


def in_body(change):
    """Leaves frontmatter and links as they are."""

    def changed(text):
        head = re.match(r"(?s)(?:---\n.*?\n---\n)?", text)[0]
        return head + "\n".join(line if "](" in line else change(line) for line in text[len(head) :].split("\n"))

    return changed


VARIANTS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "BOM": lambda text: "\ufeff" + text,
    "no final newline": str.rstrip,
    "trailing spaces": lambda text: text.replace("\n", " \n"),
    "NFD": lambda text: unicodedata.normalize("NFD", text),
    "NBSP": in_body(lambda line: line.replace(" ", "\xa0")),
    "upper case": in_body(str.upper),
    "lower case": in_body(str.lower),
    "wrapped": in_body(lambda line: textwrap.fill(line, 30, break_on_hyphens=False, subsequent_indent="  ")),
    "smart quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).replace("'", "’"),
    "Arabic yeh and kaf": lambda text: text.replace("ی", "ي").replace("ک", "ك"),
    "Latin digits": lambda text: text.translate(PERSIAN_DIGITS),
    "space for half-space": lambda text: text.replace("\u200c", " "),
    "no half-space": lambda text: text.replace("\u200c", ""),
}
EXPECTED = {
    "english": ["different-value", "sweeping-claim", "expired-date", "repeats-instructions", "unlisted-note"],
    "persian": ["different-value", "sweeping-claim", "expired-date", "old-schedule", "repeats-instructions"],
    "clean": [],
}


@pytest.mark.parametrize("variant", ["as it is", *VARIANTS])
@pytest.mark.parametrize("fixture", EXPECTED)
def test_fixtures(tmp_path, fixture, variant):
    project = Project(tmp_path)
    shutil.copytree(ROOT / "fixtures" / fixture, project.root, dirs_exist_ok=True)
    for path in project.root.rglob("*.md"):
        project.write(path, VARIANTS.get(variant, str)(path.read_text()))
    assert sorted(project.rules()) == sorted(EXPECTED[fixture])


ENGLISH_DAYS = (
    "2026-11-15|2026/11/15|15/11/2026|11/15/2026|15.11.2026|15 November 2026|November 15, 2026|Nov. 15th, 2026"
)
MORE_DAYS = "the 15th of November 2026|15-Nov-2026|Sunday, 15 Nov 2026|2026-11-15T18:00:00Z|November 15|11/15/26"
PERSIAN_DAYS = "۱۴۰۵/۰۸/۲۴|1405/8/24|۱۴۰۵-۰۸-۲۴|۲۴ آبان ۱۴۰۵|۲۴ آبان‌ماه ۱۴۰۵|٢٤ آبان|۱۵ نوامبر ۲۰۲۶"


@pytest.mark.parametrize(
    "text",
    [
        *(f"Releases are frozen until {day}." for day in f"{ENGLISH_DAYS}|{MORE_DAYS}".split("|")),
        *(f"انتشار تا {day} متوقف است." for day in PERSIAN_DAYS.split("|")),
    ],
)
def test_every_spelling_of_a_day(project, text):
    project.notes({"a.md": text}, "2026-10-20")
    assert "passed 47 days ago" in project.findings("--select", "expired-date")[0]["message"]


@pytest.mark.parametrize("variant", ["CRLF", "BOM", "NBSP", "trailing spaces", "smart quotes"])
def test_settings_and_rule_files(project, variant):
    rule = 'kind: old-status\ncategory: "stale"\nmessage: Look again\noptions:\n  days: 3\n'
    project.write(".memlint.yaml", VARIANTS[variant]('select: ["stale"]\nrule-folders: [ours]\n'))
    project.write("ours/quick.yaml", VARIANTS[variant](rule))
    project.notes({"a.md": "The export is in progress, waiting for review.\n"}, "2026-12-20")
    done = project.check()
    # YAML takes a curly quotation mark for a letter, and the error shows it.
    assert "“stale”" in done.stderr if variant == "smart quotes" else "warning[quick]" in done.stdout
