"""A value that is masked once is masked wherever it stands."""

import pytest
from conftest import STORE, note

VALUE = "Vd4wP9sLq2Rk"
KEY_LINES = (
    "MHcCAQEEIB7qK2mZ8xR4tV1nC6pL3sD9fG2hJ5kW7qoAoGCCqGSM49",
    "AwEHoUQDQgAE4bN8c1Xz5Tq7Lm2Vw9Ks3Yd6Hf0Rj8Pn1Gb4Ce7Ua2",
    "9Qw3==",
)
COPY = f"Noor always wants {VALUE} in teal charts."


def stored_bytes(project):
    return b"".join(path.read_bytes() for path in project.home.rglob("*") if path.is_file())


@pytest.mark.parametrize("form", ['"{}\\n" +', "# {}", "// {}", "> '{}',"])
def test_no_line_of_a_quoted_or_commented_key_is_shown(project, form):
    lines = ("-----BEGIN EC PRIVATE" + " KEY-----", *KEY_LINES, "-----END EC PRIVATE KEY-----")
    project.notes({"MEMORY.md": "\n".join(map(form.format, lines))})
    assert project.rules("--select", "secret") == ["exposed-secret"]
    shown = project.run("loaded").stdout + project.check().stdout
    assert not any(line in shown for line in KEY_LINES)


@pytest.mark.parametrize("holder", [f"{STORE}/b.md", "CLAUDE.md"])
def test_a_copy_is_masked_in_reports_and_in_a_cache_that_had_it(project, holder):
    project.notes({"a.md": note(COPY), "b.md": note("Ferries.")})
    project.check("--select", "overgeneral")
    assert VALUE.encode() in stored_bytes(project)
    project.write(holder, f"The pier password is {VALUE}.")
    done = project.check()
    assert "sweeping-claim" in done.stdout
    assert VALUE not in done.stdout
    assert VALUE.encode() not in stored_bytes(project)


def test_a_private_note_masks_a_published_one(project):
    project.write(".gitignore", "private.md\n")
    project.notes({"a.md": note(COPY), "private.md": f"password: {VALUE}"})
    project.commit()
    shown = project.check("--output-format", "markdown").stdout
    assert "teal charts" in shown
    assert VALUE not in shown
