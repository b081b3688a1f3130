import pytest
from conftest import STORE, note

LINE = "The queue is drained every night into the archive volume."
RULE = "Label every seed tray with its variety and sowing date."


def duplicates(project):
    return project.findings("--select", "duplicate")


@pytest.mark.parametrize("count", [92, 200])
def test_a_sentence_that_every_note_has(project, count):
    for number in range(count):
        project.write(f"{STORE}/n{number}.md", f"{LINE}\n")
    project.write(f"{STORE}/MEMORY.md", "")
    assert len(duplicates(project)) == 1


@pytest.mark.parametrize("names", [("staging", "production"), ("phase-1", "phase-2"), ("lyon-office", "porto-office")])
def test_one_body_under_two_titles_is_two_facts(project, names):
    project.notes({f"{name}.md": f"{LINE}\n" for name in names})
    assert duplicates(project) == []


def test_a_line_that_one_list_has_twice_is_reported_at_the_later_copy(project):
    project.notes({"MEMORY.md": f"- {LINE}\n- {RULE}\n- {LINE}\n"})
    [finding] = duplicates(project)
    assert (finding["line"], finding["related"][0]["line"], finding["fix"]) == (3, 1, None)


@pytest.mark.parametrize("title", ["## {}\n### Queue", "**{}**\n", "{}:", "<h2>{}</h2>\n"])
def test_a_line_under_another_title_is_another_fact(project, title):
    index = "\n".join(f"{title.format(city)}\n- {LINE}\n" for city in ("Lyon", "Porto"))
    project.notes({"MEMORY.md": index})
    assert duplicates(project) == []
    project.check("--fix", "--unsafe-fixes")
    assert project.read("MEMORY.md") == index


def test_copies_of_a_log_are_one_finding(project):
    crops = ["leeks", "chard", "radishes", "beans", "fennel", "squash", "onions", "beetroot", "parsnips"]
    log = "".join(f"- Sowed the {crop} along the south fence.\n" for crop in crops)
    project.notes({f"session_log_{machine}.md": log for machine in ("desk", "laptop", "tablet")})
    [finding] = duplicates(project)
    assert len({finding["path"], *(side["path"] for side in finding["related"])}) == 3


@pytest.mark.parametrize(
    ("path", "instruction", "severities"),
    [
        ("CLAUDE.md", f"- {RULE}\n", ["warning"]),
        ("CLAUDE.md", f"- {RULE}\n\nThe reasons are in trays.md.\n", []),
        (".claude/rules/sdk.md", f'---\npaths: ["sdk/**"]\n---\n\n- {RULE}\n', []),
    ],
)
def test_an_instruction_that_names_the_note_or_other_paths_is_not_repeated(project, path, instruction, severities):
    project.notes({"trays.md": note(RULE, "Trays", "feedback")})
    project.write(path, instruction)
    assert [finding["severity"] for finding in duplicates(project)] == severities


def test_a_mistyped_threshold_is_an_error(project):
    project.notes({"a.md": LINE})
    project.write(".memlint.yaml", "rules: {duplicate-note: {against-memory: high}}\n")
    done = project.check()
    assert done.returncode == 2
    assert "against-memory" in done.stderr
