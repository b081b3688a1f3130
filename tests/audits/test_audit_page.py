"""The audit's page, in headless Chromium."""

import os

import pytest
from conftest import TODAY, note, program
from playwright.sync_api import sync_playwright
from test_audit import add_project

MARKUP = '<img src="x.png" onerror="document.title=1"></blockquote><script>document.title=1</script>'


@pytest.fixture
def page(project, tmp_path):
    chromium = program("chromium")
    add_project(project, "فروش", {"a.md": "لیلا همیشه نمودار آبی می‌خواهد.\n", "k.md": "password: Quince!4417\n"})
    facts = f"- `{MARKUP}`\n" + "".join(f"- Fact {n}\n" for n in range(204))
    timeout = note(f"Keep the upload timeout at 90 seconds. {MARKUP}", "upload-timeout", "feedback")
    add_project(project, "<b>shop", {"MEMORY.md": "- [t](t.md)\n" + facts, "t.md": timeout})
    project.run("audit", "--today", TODAY, "--html", tmp_path / "audit.html")
    with sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=chromium, chromium_sandbox=os.geteuid() != 0 and "CI" not in os.environ
        )
        page = browser.new_page(offline=True)
        page.requests = []
        page.on("request", lambda request: page.requests.append(request.url))
        page.goto((tmp_path / "audit.html").as_uri())
        yield page
        browser.close()


def test_note_text_stays_text_and_nothing_is_loaded(page):
    assert page.title() == f"Memory audit of {TODAY}"
    assert len(page.requests) == 1
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert MARKUP in page.locator("body").inner_text()
    assert "Quince" not in page.content()


def test_direction_sides_cut_and_filters(page):
    directions = page.eval_on_selector_all(
        "blockquote", "all => all.map(q => [q.innerText, getComputedStyle(q).direction])"
    )
    assert {direction for text, direction in directions if "لیلا" in text} == {"rtl"}
    assert {direction for text, direction in directions if "timeout" in text} == {"ltr"}
    assert "Fact 198" in page.locator(".cut + .lost").inner_text()
    page.select_option("[name=category]", "contradiction")
    left, right = (side.bounding_box() for side in page.locator("article:visible figure").all())
    assert left["y"] == right["y"]
    assert "memlint review" in page.locator("article:visible .command").inner_text()
    page.fill("input", "nothing has these words")
    assert page.locator("article:visible").count() == 0


def test_dark_and_narrow(page):
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
