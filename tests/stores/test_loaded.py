"""`memlint loaded`, through the command line."""

import json

TOKEN = "ghp_" + "Zq7Lm2Xc9Vb4" * 3


def loaded(project, *paths):
    done = project.run("loaded", *paths, "--output-format", "json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_shows_the_cut_and_the_headroom(project):
    project.notes({"MEMORY.md": "".join(f"- entry {n}\n" for n in range(1, 204))})
    project.write("CLAUDE.md", "Use tabs.\n")
    project.write(".claude/rules/api.md", "---\npaths: api/**\n---\nVersion every route.\n")
    answer = loaded(project)
    auto, store = answer["stores"]
    assert (auto["kind"], auto["exists"], auto["loaded_text"]) == ("auto", False, "")
    assert store["truncated"] and store["loaded_text"].endswith("- entry 200")
    assert [lost["line"] for lost in store["lost"]] == [201, 202, 203]
    assert store["headroom"] == {"lines": -3, "size": 25_000 - store["size"]}
    assert [(file["path"], file["at_start"]) for file in answer["instructions"]] == [
        ("CLAUDE.md", True),
        (".claude/rules/api.md", False),
    ]
    text = project.run("loaded").stdout
    for part in ("It does not exist yet", "later, for api/**", "201 | - entry 201", "203 of 200, 3 over"):
        assert part in text


def test_limits_come_from_the_settings(project):
    project.notes({"MEMORY.md": "- a\n- b\n- c\n"})
    project.write(".memlint.yaml", "limits:\n  lines: 2\n")
    assert loaded(project, project.store)["stores"][0]["loaded_text"] == "- a\n- b"


def test_secrets_are_masked_on_both_sides_of_the_cut_and_across_it(project):
    project.notes({"MEMORY.md": f"{TOKEN} and {TOKEN}\n- {TOKEN}\n"})
    project.write(".memlint.yaml", "limits:\n  size: 65\n")
    for output in ("text", "json"):
        done = project.run("loaded", "--output-format", output)
        assert " and " in done.stdout and TOKEN[4:12] not in done.stdout


def test_note_text_cannot_drive_the_terminal(project):
    project.notes({"MEMORY.md": "::error::x\n\x1b[2Jgone\r::stop\n"})
    text = project.run("loaded").stdout
    assert "\x1b" not in text and "gone" in text
    assert not any(line.strip().startswith("::") for line in text.splitlines())


def test_says_what_a_leading_rule_swallows_and_what_was_not_read(project):
    project.notes({"MEMORY.md": "---\n- a\n- b\n---\n- c\n", "old.md": b"caf\xe9"})
    text = project.run("loaded").stdout
    assert "the first 4 lines" in text and "old.md: it is not UTF-8" in text


def test_a_missing_path_is_named(project):
    done = project.run("loaded", "nowhere")
    assert (done.returncode, done.stdout) == (2, "") and "nowhere" in done.stderr


def test_lines_that_end_in_cr_alone_are_one_line_to_the_agent_and_many_to_the_user(project):
    project.notes({"MEMORY.md": "- an entry\r" * 250})
    assert not loaded(project, project.store)["stores"][0]["truncated"]
    project.write(".memlint.yaml", "limits:\n  size: 25\n")
    assert loaded(project, project.store)["stores"][0]["first_lost_line"] == 3


def test_a_secret_that_a_note_labels_is_masked_in_the_index_too(project):
    value = "Vb7" + "nQ4xKp92Lm"
    project.notes({"MEMORY.md": f"- [Db](db.md): sign in with {value}\n", "db.md": f"password: {value}\n"})
    text = project.run("loaded").stdout
    assert "sign in with" in text and value not in text


def test_a_secret_in_the_name_of_a_store_is_masked_in_the_reason_that_nothing_loads_it(project):
    project.write(".claude/agent-memory/Quince4417x/MEMORY.md", "password: Quince4417x\n")
    done = project.run("loaded", "--output-format", "json")
    assert "no subagent is called" in done.stdout
    assert "Quince4417x" not in done.stdout
