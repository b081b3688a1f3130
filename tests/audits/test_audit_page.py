"""The audit's page, in headless Chromium."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from conftest import TODAY, note, program
from judging import judge
from playwright.sync_api import expect, sync_playwright
from test_audit import add_project
from test_review import review

MARKUP = '<img src="x.png" onerror="document.title=1"></blockquote><script>document.title=1</script>'


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as driver:
        sandbox = os.geteuid() != 0 and "CI" not in os.environ
        browser = driver.chromium.launch(executable_path=program("chromium"), chromium_sandbox=sandbox)
        yield browser
        browser.close()


def audited(project, browser, today=TODAY):
    file = project.root / "audit.html"
    project.run("audit", "--today", today, "--html", file)
    page = browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"])
    page.requests = []
    page.on("request", lambda request: page.requests.append(request.url))
    page.goto(file.as_uri())
    return page


@pytest.fixture
def page(project, browser):
    add_project(project, "فروش", {"a.md": "Leila همیشه نمودار آبی می‌خواهد.\n", "k.md": "password: Quince!4417\n"})
    facts = f"- `{MARKUP}`\n" + "".join(f"- Fact {n}\n" for n in range(204))
    timeout = note(f"Keep the upload timeout at 90 seconds. {MARKUP}", "upload-timeout", "feedback")
    add_project(project, "<b>shop", {"MEMORY.md": "- [t](t.md)\n" + facts, "t.md": timeout})
    return audited(project, browser)


def test_note_text_stays_text_and_nothing_is_loaded(page):
    assert page.title() == f"Memory audit of {TODAY}"
    assert len(page.requests) == 1
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert MARKUP in page.locator("body").text_content()
    assert "Quince" not in page.content()


def test_direction_sides_cut_and_filters(page):
    directions = page.eval_on_selector_all(
        "blockquote", "all => all.map(q => [q.textContent, getComputedStyle(q).direction])"
    )
    assert {direction for text, direction in directions if "Leila" in text} == {"rtl"}
    assert {direction for text, direction in directions if "timeout" in text} == {"ltr"}
    assert "Fact 198" in page.locator(".store .cut + .lost").text_content()
    page.select_option("[name=category]", "contradiction")
    left, right = (side.bounding_box() for side in page.locator("article:visible figure").all())
    assert left["y"] == right["y"]
    names = page.locator("article:visible figcaption > bdi:first-child").all_inner_texts()
    assert names == ["<b>shop › t.md:6", "~/work/<b>shop/CLAUDE.md:1"]
    assert "memlint review" in page.locator("article:visible .command").inner_text()
    page.fill("input", "nothing has these words")
    assert page.locator("article:visible").count() == 0


def test_dark_and_narrow(page):
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_search_takes_words_in_any_order_and_any_persian_spelling_but_not_the_help(page):
    for words, found in {"seconds upload": 1, "مي خواهد آبي": 1, "میخواهد": 1, "memlint": 0}.items():
        page.fill("input", words)
        assert page.locator("article:visible").count() == found, words


def test_filters_still_apply_after_back(page):
    page.select_option("[name=category]", "secret")
    page.goto("about:blank")
    page.go_back()
    assert page.input_value("[name=category]") == "secret"
    assert page.locator("article:visible").count() == 1


def test_a_thousand_findings_are_folded_and_the_counts_agree(project, browser):
    for name in "ab":
        add_project(
            project,
            name,
            {f"n{n}.md": "".join(f"password: Qu!{name}4{n}x{k}7\n\n" for k in range(50)) for n in range(10)},
        )
    page = audited(project, browser)
    assert page.evaluate("document.documentElement.scrollHeight") < 4000
    total = page.locator("article").count()
    assert total >= 1000
    assert page.locator("output").inner_text() == f"{total} of {total}"
    assert sum(map(int, page.locator(".of-store > summary .count").all_inner_texts())) == total
    page.locator(".of-rule > summary").first.click()
    assert page.locator("article:visible").count() == 20
    page.get_by_text("Show the other 480").first.click()
    page.locator("article:visible").last.scroll_into_view_if_needed()
    assert page.locator(".filters").bounding_box()["y"] == 0


def test_audit_then_the_copied_command_then_audit(project, browser):
    add_project(project, "tidy", {"a.md": "Carts.\n"})
    add_project(project, "two  spaces", {"MEMORY.md": "- [a](a.md)\n", "a.md": "Carts.\n", "b.md": "Taxes.\n"})
    page = audited(project, browser, "2026-12-01")
    assert page.locator("#worst").text_content() == "two  spaces"
    page.locator("#first .copy").first.focus()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Copied").wait_for()
    subprocess.run(page.evaluate("navigator.clipboard.readText()"), shell=True, check=True, env=project.env)
    page = audited(project, browser)
    assert "no findings. Since the audit of 2026-12-01: 0 new, 1 resolved;" in page.locator("#totals").inner_text()


def facts(lines):
    return "".join(f"- [Shelf {n}](https://example.com/{n}) holds crate{n}\n" for n in range(1, lines + 1))


def secrets(project, name, number):
    add_project(project, name, {"n.md": "".join(f"password: Qu!{name}4x{k}7\n\n" for k in range(number))})


def test_it_ranks_what_the_terminal_does_and_the_worst_store_leads_to_its_findings(project, browser):
    secrets(project, "a", 40)
    secrets(project, "b", 45)
    page = audited(project, browser)
    terminal = re.findall(r"(?m)^    \$ (.*)", project.run("audit", "--today", TODAY).stdout)
    assert page.locator("#first .command").all_text_contents() == terminal
    assert len(terminal) == 10
    page.select_option("[name=store]", label="a")
    page.click("#worst")
    assert "b › n.md" in page.locator("article:visible").first.inner_text()
    expect(page.locator("article:visible").first).to_be_in_viewport()


def test_scrolling_focus_folds_and_the_copy_button(project, browser):
    secrets(project, "a", 87)
    page = audited(project, browser)
    page.click(".of-rule > summary")
    page.get_by_text("Show the other 67").focus()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("article .command").nth(20)).to_be_focused()
    page.locator("article .copy").nth(20).click()
    expect(page.locator("article .copy").nth(20)).to_have_text("Copied")
    expect(page.locator("article .copy").nth(20)).to_have_text("Copy")
    page.goto("about:blank")
    page.go_back()
    assert page.locator("article:visible").count() == 87
    page.locator("article").last.scroll_into_view_if_needed()
    page.fill("input", "n.md:101")
    expect(page.locator("article:visible")).to_be_in_viewport(ratio=1)


def test_the_whole_index_is_shown_and_its_cut_lines_are_searched(project, browser):
    add_project(project, "a", {"MEMORY.md": facts(650)})
    page = audited(project, browser)
    assert page.locator(".store .line").count() == 650
    colours = page.eval_on_selector_all(".store .line bdi", "all => all.map(name => getComputedStyle(name).color)")
    assert colours[0] == page.evaluate("getComputedStyle(document.body).color") != colours[-1]
    page.fill("input", "crate640")
    [line] = page.locator("article .line:visible").all_inner_texts()
    assert "Shelf 640" in line


def test_persian_keeps_its_direction_and_a_date_its_order(project, browser):
    text = "deploy سرویس پرداخت تا 2026-03-01 متوقف است."
    add_project(project, "a", {"a.md": text})
    fault = {"kind": "stale", "file": "a.md", "quote": text, "reason": "`deploy` سرویس از 2026-03-01 دوباره آزاد است."}
    project.run("audit", "--today", TODAY, "--select", "judged-stale", "--judge", judge(project, [fault]))
    page = audited(project, browser)
    places = """(element, words) => words.map(word => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = document.createRange();
        while (!walker.nextNode().data.includes(word));
        range.setStart(walker.currentNode, walker.currentNode.data.indexOf(word));
        range.setEnd(walker.currentNode, range.startOffset + word.length);
        return range.getBoundingClientRect().x;
    })"""
    for part in (page.locator("#first :is(h3, .reason)", has_text="آزاد"), page.locator("#first blockquote").first):
        first, second, year, day = part.evaluate(places, ["deploy", "سرویس", "2026", "01"])
        assert first > second > day > year


def test_the_trend_the_words_and_the_table_on_a_phone(project, browser):
    add_project(project, "warehouse-management", {"MEMORY.md": "- [a](a.md)\n- [a](a.md)\n", "a.md": "Carts.\n"})
    for month in range(10, 13):
        project.run("audit", "--today", f"2026-{month}-01")
    page = audited(project, browser)
    assert page.locator("#trend time").all_inner_texts() == ["2026-10-01", "2026-11-01", "2026-12-01", TODAY]
    assert page.locator(".legend b").all_inner_texts() == ["errors", "warnings", "hints"]
    assert not re.search(r"\binfo\b", page.locator("body").inner_text())
    page.set_viewport_size({"width": 390, "height": 800})
    expect(page.locator("[data-column=Hints]")).to_be_in_viewport(ratio=1)
    assert page.locator("td bdi").evaluate("name => name.getClientRects().length") == 1


def test_each_quotation_is_of_the_line_that_it_names(project, browser):
    plans = (
        "# Plans\r\n\r\nThe freeze lasts until 2026-11-10.\r\n\r\nCarts.\r\n\r\nHiring is paused until 2026-11-20.\r\n"
    )
    store = add_project(project, "a", {"a.md": f"\ufeff---\r\nname: plans\r\n---\r\n{plans}"})
    figures = audited(project, browser).locator("article figure").all_inner_texts()
    assert any("also here" in figure for figure in figures)
    lines = (store / "a.md").read_text().split("\n")
    for caption, quotation in (figure.strip().split("\n") for figure in figures):
        assert lines[int(re.search(r":(\d+)", caption)[1]) - 1] == quotation


def run_command(project, command):
    """A review gets a terminal, in which the passage is dropped."""
    _, folder, _, _, verb, *args = shlex.split(command)
    if verb == "review":
        project.root = Path(folder)
        review(project, "d", "y", args=args)
    else:
        subprocess.run(command, shell=True, check=True, env=project.env)


def test_a_pages_commands_in_order_resolve_each_finding(project, browser):
    """Making room comes first, and moves the lines that later commands are for."""
    kiln, glaze = "The kiln is fired on Mondays.", "The glaze shelf is by the door."
    studio = f"- Sweep daily.\n- The freeze lasts until 2026-11-10.\n- {glaze}\n- [Gone](gone.md)\n"
    index = f"- [kiln](kiln.md)\n\n# Shelves\n\n{facts(200)}\n# Studio\n\n{studio}"
    store = add_project(project, "a", {"MEMORY.md": index, "kiln.md": f"- Wear gloves.\n- {kiln}\n"})
    add_project(project, "b", {"MEMORY.md": "- Carts.\n"} | {f"n{n}.md": f"Shelf {n}.\n" for n in range(5)})
    project.write(project.home / "work/a/.memlint.yaml", "ignore: [index-near-limit]\n")
    faults = [
        {"file": "kiln.md", "quote": kiln, "reason": "Firing has moved.", "cure": "The kiln is fired on Fridays."},
        {"file": "MEMORY.md", "quote": glaze, "reason": "It has moved.", "cure": "The glaze shelf is by the sink."},
    ]
    project.run(
        "audit", "--today", "2026-12-01", "--judge", judge(project, [one | {"kind": "stale"} for one in faults])
    )
    page = audited(project, browser, "2026-12-01")
    judged = page.locator("#first > li", has_text="Firing has moved.")
    assert (judged.locator("del").inner_text(), judged.locator("ins").inner_text()) == (kiln, faults[0]["cure"])
    first, *later = page.locator("#first .command").all_text_contents()
    run_command(project, first)
    assert not re.search("freeze|glaze", (store / "MEMORY.md").read_text())
    for command in later:
        run_command(project, command)
    page = audited(project, browser)
    assert "0 new, 10 resolved; from 10 findings to 0." in page.locator("#totals").inner_text()
    assert page.locator("p.resolved").count() == 10
    assert subprocess.run(first, shell=True, env=project.env).returncode == 2


def test_a_finding_of_a_rule_shows_the_reason_of_a_judge_that_agrees(project, browser):
    text = "The freeze lasts until 2026-11-10."
    add_project(project, "a", {"a.md": text})
    fault = {"kind": "stale", "file": "a.md", "quote": text, "reason": "Releases have resumed."}
    project.run("audit", "--today", TODAY, "--judge", judge(project, [fault]))
    card = audited(project, browser).locator("#first > li").inner_text()
    assert "expired-date" in card and "Releases have resumed." in card
