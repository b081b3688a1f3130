import pytest
from conftest import STORE, note

RULE = "Write a down step for each migration.\n\n**Why:** A rollback once took a night."
ITEM = "- Write a down step for each migration.\n\n  **Why:** A rollback once took a night.\n"


@pytest.fixture
def store(project):
    project.notes({"down.md": note(RULE, "reversible-migrations", "feedback"), "b.md": "Carts. See [[down]].\n"})
    return project


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_promote_goes_under_a_fitting_heading(store, newline):
    start, rest = "# Shop\n\n## Migrations\n\n- Keep them small.\n", "\n## Style\n\n- Tabs.\n"
    file = store.write("CLAUDE.md", (start + rest).replace("\n", newline))
    before = store.snapshot()
    assert 'under "Migrations"' in store.run("promote", "down").stdout
    assert file.read_bytes().decode() == (start + ITEM + rest).replace("\n", newline)
    assert not (store.store / "down.md").exists()
    store.run("undo")
    assert store.snapshot() == before


def test_promote_never_joins_a_list_of_bans(store):
    file = store.write("CLAUDE.md", "## Migrations\n\nNever:\n- edit an old one\n")
    store.run("promote", "down")
    assert file.read_text().endswith("- edit an old one\n\n## Working rules\n\n" + ITEM)


def test_promote_keeps_agents_md_loaded(store):
    store.write("AGENTS.md", "Be brief.\n")
    store.run("promote", "down", "--local")
    assert (store.root / "CLAUDE.local.md").read_text() == "@AGENTS.md\n\n## Working rules\n\n" + ITEM
    store.run("promote", "b")
    assert "Carts." in (store.root / "AGENTS.md").read_text()
    assert not (store.root / "CLAUDE.md").exists()


def test_promote_refuses_a_secret_and_a_link_out_of_the_project(store):
    store.write(f"{STORE}/b.md", "password: Quince!4417\n")
    outside = store.write(store.home / "elsewhere.md", "Mine.\n")
    before = store.snapshot()
    assert "holds a secret" in store.run("promote", "b").stderr
    assert store.snapshot() == before
    (store.root / "CLAUDE.md").symlink_to(outside)
    assert "leads out" in store.run("promote", "down").stderr
    assert outside.read_text() == "Mine.\n"


def promoted(project, body, *flags, instructions="# Shop\n", **fields):
    file = project.write("CLAUDE.md", instructions)
    project.notes({"rule.md": note(body, **{"kind": "feedback"} | fields), "b.md": "Carts.\n"})
    done = project.run("promote", "rule", *flags)
    assert done.returncode == 0, done.stderr
    return file.read_text()


@pytest.mark.parametrize(
    ("description", "body"),
    [
        ("Applies only to the staging cluster", "Restart the workers after each deploy."),
        ("Restart the workers of the billing service", "Restart the workers after each deploy."),
        ("فقط برای سرور آزمایشی", "بعد از هر استقرار کارگرها را دوباره راه بینداز."),
    ],
)
def test_a_scope_that_stands_only_in_the_description_goes_along(project, description, body):
    assert promoted(project, body, description=description).endswith(f"- {description}\n\n  {body}\n")


def test_a_quoted_description_loses_its_escapes(project):
    assert '- Only for the "blue" cluster.' in promoted(
        project, "Be brief.", description=r'''"Only for the \"blue\" cluster."'''
    )


def test_a_description_that_only_sums_up_stays_behind(project):
    text = promoted(project, "Restart the workers after each deploy.", description="Restart workers after a deploy")
    assert text.endswith("## Working rules\n\n- Restart the workers after each deploy.\n")


def test_the_story_stays_behind_and_a_wikilink_becomes_a_link(project):
    body = (
        "Pin each base image, as [[b]] does. Ask @platform first.\n\n"
        "On 2026-03-02 the nightly build broke. Dana spent the morning on it.\n\n"
        "**Why:** It was found in ticket #41. A floating tag changes under you. It had happened before.\n\n"
        "**How to apply:** Write the digest into the Dockerfile.\n\nRelated: [[b]], [[gone]]"
    )
    assert promoted(project, body).endswith(
        f"- Pin each base image, as [b]({STORE}/b.md) does. Ask `@platform` first.\n\n"
        "  **Why:** A floating tag changes under you.\n\n"
        "  **How to apply:** Write the digest into the Dockerfile.\n\n"
        f"  Related: [b]({STORE}/b.md)\n"
    )


def test_a_wikilink_that_cannot_be_followed_does_not_pass_for_a_word(project):
    text = promoted(project, "Pin each image, as [[base_images]] and [[old|the old guide]] say. See [[gone]].")
    assert text.endswith("- Pin each image, as [[base_images]] and the old guide say.\n")


@pytest.mark.parametrize(
    "passage",
    [
        '- "The patch is ready. It fixed the crash in #12."',
        '- "I reverted #12. It broke the build."',
        "Answer with “The patch is ready. It fixed the crash in #12.” and stop.",
        "Answer with 'The patch is ready. It fixed Noor's crash in #12.' and stop.",
        "> The patch is ready. It fixed the crash in #12.",
        '**Why:** Noor wrote "Stop. Long reports hide the result. I gave up on 2026-03-02."',
    ],
)
def test_a_quotation_goes_whole(project, passage):
    assert promoted(project, f"Keep each report short.\n\n{passage}").endswith(f"  {passage}\n")


def test_a_quotation_in_the_description_goes_whole(project):
    description = 'Sign off with "Done. Only staging was touched." each time'
    assert description in promoted(project, "Sign off when done.", description=description)


def test_a_reason_goes_along_though_a_dated_story_opens_it(project):
    body = "Keep each report short.\n\n**Why:** Noor complained on 2026-03-02. The long ones hid the result."
    assert promoted(project, body).endswith("short.\n\n  **Why:** The long ones hid the result.\n")


@pytest.mark.parametrize("limit", ["This does not hold for invoices.", "Only on staging."])
def test_a_limit_among_the_reasons_goes_along(project, limit):
    assert limit in promoted(project, f"Restart the pods without asking.\n\n**Why:** They are cheap. {limit}")


def test_images_and_link_definitions_still_work(project):
    project.write("docs/a.png", "")
    text = promoted(project, "Draw ![it](../../docs/a.png) as [so][m], not `[x](../../docs/a.png)`.\n\n[m]: ../../docs")
    assert text.endswith("![it](docs/a.png) as [so][m], not `[x](../../docs/a.png)`.\n\n  [m]: docs\n")


def test_relative_links_still_work(project):
    project.write("docs/run book.md", "Steps.\n")
    text = promoted(
        project, "Follow [the book](../../docs/run%20book.md#deploy) and [carts](b.md), not [it](https://a.test)."
    )
    assert f"[the book](docs/run%20book.md#deploy) and [carts]({STORE}/b.md), not [it](https://a.test)." in text


@pytest.mark.parametrize(
    "section",
    [
        "## Tests\n\n- Run them in parallel.\n",
        "## Migration history\n\n- We left MySQL.\n",
        "## Staging\n\n### Migrations\n\n- They run at night.\n",
        "## Layout\n\n- Each migration and its down step live in `db/`.\n",
    ],
)
def test_a_heading_that_does_not_clearly_fit_is_not_used(project, section):
    body = "Write a down step for each migration, and test it."
    text = promoted(project, body, instructions=f"# Shop\n\n{section}", name="reversible-migrations")
    assert text.endswith(f"{section}\n## Working rules\n\n- {body}\n")


def test_the_user_names_the_heading(project):
    start, rest = "## Style\n\n- Tabs.\n", "\n## Tests\n\nRun them.\n"
    assert (
        promoted(project, "Be brief.", "--heading", "style", instructions=start + rest) == f"{start}- Be brief.\n{rest}"
    )
    assert promoted(project, "Be brief.", "--heading", "Tone", instructions=start).endswith(
        "\n## Tone\n\n- Be brief.\n"
    )
