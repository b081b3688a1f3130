"""The load model and the layouts, held against what Claude Code was seen to load."""

import json
import os
import re
import subprocess
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memlint.agents.claude import store_name
from memlint.agents.loading import VERBATIM, load_index, size_of, units
from memlint.model import NO_LIMIT, Environment, Limits, Loading
from memlint.stores.discover import find_stores


def observed(name):
    cases = json.loads((Path(__file__).parent / "loading" / name).read_bytes())["cases"]
    return pytest.mark.parametrize("case", cases, ids=[case["id"] for case in cases])


def pointers(number):
    return "".join(f"- [Note {n}](n{n}.md)\n" for n in range(1, number + 1))


@observed("index_cases.json")
def test_index_loads_as_observed(case):
    lines = "".join(text * times for text, times in case["recipe"]).split("\n")
    load = load_index("\n".join(line.replace("L####", f"L{n:04}") for n, line in enumerate(lines, 1)), Limits())
    marks = [int(mark) for mark in re.findall(r"L(\d{4})", load.text)]
    seen = {"first_loaded_line": min(marks, default=None), "last_loaded_line": max(marks, default=None)}
    assert seen | {"truncated": load.truncated} == case["observed"]


@observed("layout_cases.json")
def test_layout_loads_as_observed(case, project):
    top = project.root

    def moved(text):
        text = text.replace("/projects/-", f"/projects/{store_name(top)}-")
        return re.sub(r"(?<![\w.~-])(/w/|/home/u\b)", rf"{top}\1", text)

    (top / "w/p").mkdir(parents=True)
    for path, content in case.get("files", {}).items():
        text = content[0] * content[1] if isinstance(content, list) else content
        text = json.dumps(text) if isinstance(text, dict) else text
        project.write(moved(path), moved(text) + ("\n\nA rule.\n" if path.endswith(".md") else ""))
    variables = project.env | {key: moved(value) for key, value in ({"HOME": "/home/u"} | case.get("env", {})).items()}
    if "shell" in case:
        subprocess.run(["sh", "-ec", moved(case["shell"])], cwd=top / "w/p", env=variables, check=True)
    cwd = Path(moved(case["cwd"]))
    os.makedirs(cwd, exist_ok=True)
    site = find_stores([], Environment(cwd, Path(variables["HOME"]), variables, date.min), Limits())[0]
    assert site.path == Path(moved(case["observed"]["memory_dir"])).resolve()
    at_start = {source.path for source in site.instructions if source.at_start}
    assert at_start == {Path(moved(path)) for path in case["observed"]["instructions"]}


def test_a_long_path_is_cut_and_hashed():
    assert store_name("/w/" + "a" * 198) == "-w-" + "a" * 197 + "-ipsd09"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (pointers(200), None),
        (pointers(203), 201),
        ("---\nname: x\n---\n\n" + pointers(201), 205),
        ("<!--\r\nx\r\n-->\r\n\r\n" + pointers(201).replace("\n", "\r\n"), 205),
        (pointers(200) + "<!-- x -->\n\n- last\n", 203),
        (("😀" * 99 + "\n") * 150, 126),
        (("記" * 99 + "\n") * 150, None),
        ("\n" + "x" * 25_001, 2),
    ],
    ids=range(8),
)
def test_the_first_lost_line_is_a_line_of_the_file(text, line):
    assert load_index(text, Limits()).first_lost_line == line


def test_a_subagent_keeps_frontmatter_and_comments():
    text = "---\nname: x\n---\n<!-- c -->\n- a"
    assert load_index(text, Limits(), VERBATIM).text == text
    load = load_index(text, Limits())
    assert (load.text, load.swallowed, load.comments) == ("- a", (0, 16), ((16, 27),))


@pytest.mark.parametrize("kept", ["para\n  <!-- c -->\nb", "- a\n  <!-- c -->\n- b", "a\n<!-- c\nb", "> <!-- c -->"])
def test_comments_that_stay(kept):
    assert load_index(kept, Limits()).text == kept


PIECES = ["---", "\n", "\r\n", "\r", "<!--", "-->", " ", "- a", "😀", "س", "```", "\ufeff", "> ", "\t"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.integers(1, 5), st.integers(1, 30))
def test_what_loads_is_a_start_of_the_whole_within_the_limits(text, lines, size):
    load, whole = load_index(text, Limits(lines, size)), load_index(text, Limits())
    assert whole.text.startswith(load.text)
    assert units(load.text) <= size and load.text.count("\n") < lines
    assert load.truncated == (load.lines > lines or load.size > size) == (load.text != whole.text)
    assert (load.first_lost_line or 1) <= text.count("\n") + 1


@given(st.text("aق🙂\n\r ", max_size=200), st.integers(1, 150), st.sampled_from(("characters", "bytes")))
def test_a_cut_in_the_middle_keeps_both_ends_within_the_limit(text, size, unit):
    loading = Loading(head_share=0.75, marker_size=5, unit=unit)
    load = load_index(text, Limits(NO_LIMIT, size), loading)
    assert text.strip().startswith(load.text) and text.strip().endswith(load.tail)
    assert size_of(load.text + load.tail, loading) <= size
    assert load.truncated == (load.size > size) == bool(load.lost_lines)
    assert not load.lost_lines or load.lost_lines[-1] <= len(text.splitlines())
