"""The audit's page, in headless Chromium."""

import os
import subprocess

import pytest
from conftest import TODAY, note, program
from playwright.sync_api import sync_playwright
from test_audit import add_project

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
    assert "Fact 198" in page.locator(".cut + .lost").text_content()
    page.select_option("[name=category]", "contradiction")
    left, right = (side.bounding_box() for side in page.locator("article:visible figure").all())
    assert left["y"] == right["y"]
    names = page.locator("article:visible figcaption bdi").all_inner_texts()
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
    assert "no findings. Since the audit of 2026-12-01: 0 new, 1 resolved." in page.locator("#totals").inner_text()
