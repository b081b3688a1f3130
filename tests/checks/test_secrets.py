"""A value that is masked once is masked wherever it stands."""

import json
import os
import subprocess
from unicodedata import normalize

import pytest
from conftest import STORE, TODAY, note
from judging import judge
from test_audit import store_of
from test_review import review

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


def test_a_providers_secret_key_is_one_whatever_it_is_called(project):
    key = "sk-" + "x7Kq2Lm9Rt4Vb8Nc1Zs5Wd3Hy6"
    project.notes({"MEMORY.md": f"NEXT_PUBLIC_CHAT_KEY={key}\n"})
    assert project.rules() == ["exposed-secret"]
    assert key not in project.run("loaded").stdout


def test_a_private_note_masks_a_published_one(project):
    project.write(".gitignore", "private.md\n")
    project.notes({"a.md": note(COPY), "private.md": f"password: {VALUE}"})
    project.commit()
    shown = project.check("--output-format", "markdown").stdout
    assert "teal charts" in shown
    assert VALUE not in shown


SPELLINGS = (
    "password: “{}”",
    "password:\u00a0{}",
    "password\t:\t{}",
    "PASSWORD      = {}",
    '{{"password": "{}"}}',
    "The staging password is\n{}.",
    "The staging password is\r\n{}.",
    "- The password for the pier\n  kiosk is {}.",
    "> The password is\n> {}",
    "The API\nkey is {}",
    "Password:\n{}",
    "Password:\n\n- {}",
    "Password—{}",
    "Pass\u00adword\u200b: {}",
    "ｐａｓｓｗｏｒｄ：{}",
    "The admin’s password is ‘{}’.",
    "数据库密码：{}",
    "测试环境的密码是{}，请勿外传。",
    "密码已改为“{}”。",
    "**密碼**：{}（測試用）",
    "【口令】{}",
    "パスワードは{}です。",
    "パスワードは、{}です。",
    "管理画面のパスワードは「{}」。",
    "パスワード：\u3000{}",
    "ﾊﾟｽﾜｰﾄﾞ:{}",
    normalize("NFD", "パスワードを") + "{}に変更した。",
    "ＡＰＩキー：{}",
    "비밀번호는 {}입니다.",
    "비번 {}(임시)",
    "| 사용자 | 비밀번호 |\n|---|---|\n| ida | {} |",
    "관리자 비밀 번호：{}",
    normalize("NFD", "패스워드는") + " {} 입니다.",
    "ПАРОЛЬ: {}",
    "Пароль от базы — «{}».",
    "Входить с паролем {}.",
    "Mot de passe\u202f: {}",
    "Le mot de passe de l’admin est «\u00a0{}\u00a0».",
    "Le mot de\npasse est {}.",
    "CLÉ SECRÈTE : {}",
    "Das Passwort lautet „{}“.",
    "ZUGANGSSCHLÜSSEL: {}",
    "CONTRASEÑA: {}",
    normalize("NFD", "La contraseña es") + " {}.",
    "La contrasena es {}.",
    "A senha do banco é “{}”.",
    "Palavra\u2011passe: {}",
    "رمز\u200cعبور:\u200f {}",
    "گذرواژه «{}» است.",
    "کلمهٔ عبور\u00a0سرور {}، فقط برای آزمایش.",
    "| Wer | PASSWORT\u00a0|\n|---|---|\n| ida |\t{}\t|",
)


def questions(project, *args):
    folder = project.home / "questions"
    project.check("--export-questions", folder, *args)
    return "".join(file.read_text() for file in folder.iterdir())


def test_each_ordinary_spelling_is_found_and_masked_to_the_character(project):
    values = [f"Vd4w{number:02}sLq2Rk" for number in range(len(SPELLINGS))]
    texts = [f"Café ﬁles… {n}\n\n{form.format(values[n])}\n" for n, form in enumerate(SPELLINGS)]
    project.notes({f"n{n}.md": text for n, text in enumerate(texts)})
    found = {one["path"]: one for one in project.findings("--select", "secret")}
    assert [form for n, form in enumerate(SPELLINGS) if f"{STORE}/n{n}.md" not in found] == []
    for n, text in enumerate(texts):
        one = found[f"{STORE}/n{n}.md"]
        assert text.split("\n")[one["line"] - 1][one["column"] - 1 : one["end_column"] - 1] == values[n]
    asked = questions(project)
    assert asked.count("•" * len(VALUE)) >= len(SPELLINGS)
    assert "sLq2Rk" not in asked


@pytest.mark.parametrize("value", ["Größe#2291x", "Зима2291!ель", "Ｖｄ４ｗＰ９ｓＬｑ２", "Vd4wP9sLq2Rk" * 30])
def test_a_value_in_other_letters_or_of_any_length_is_masked_whole(project, value):
    project.notes({"MEMORY.md": f"Passwort: {value}\n"})
    assert f"Passwort: {'•' * len(value)}\n" in project.run("loaded").stdout


def test_a_note_that_is_named_by_its_path_knows_the_secrets_of_the_other_stores(project):
    project.notes({"a.md": note(COPY, kind="feedback"), "MEMORY.md": f"- [a](a.md) — {VALUE}\n"})
    project.write(store_of(project, project.root) / "MEMORY.md", f"password: {VALUE}\n")
    path = f"{STORE}/a.md"
    for number, args in enumerate([("promote", path), ("forget", path, "--diff"), ("check", path), ("loaded", STORE)]):
        done = project.run(*args, env={"XDG_STATE_HOME": str(project.home / str(number))})
        assert VALUE not in done.stdout + done.stderr
        assert "holds a secret" in done.stderr or "•" in done.stdout
    assert not (project.root / "CLAUDE.md").exists()
    assert VALUE not in questions(project, path)


def test_a_secret_stays_one_when_its_label_is_gone(project):
    project.notes({"a.md": note(COPY), "b.md": f"password: {VALUE}"})
    project.commit()
    project.git("commit", "--allow-empty", "-m", f"Paint teal charts for Noor with {VALUE}")
    project.check()
    project.notes({"a.md": note(COPY), "b.md": f"Tides use ida:{VALUE}@pier."})
    for flags in ((), (), ("--no-cache",)):
        assert VALUE not in project.check(*flags).stdout
        (finding,) = project.findings("--select", "exposed-secret", *flags)
        assert len(finding["related"]) == 1
    assert "holds a secret" in project.run("promote", "a").stderr
    assert VALUE not in questions(project)
    assert VALUE.encode() not in stored_bytes(project)

    project.notes({"a.md": "Ferries.", "b.md": "Tides."})
    asked = questions(project)
    assert "Paint teal charts" in asked
    assert VALUE not in asked


def test_a_secret_stays_one_in_a_review_and_after_a_purge(project):
    project.notes({"a.md": f"password: {VALUE}", "b.md": note(COPY)})
    screen = review(project, "i", "f", "y", "s")
    assert not (project.store / "a.md").exists()
    assert "teal charts" in screen.partition("held a secret")[2]
    assert VALUE not in screen
    project.run("purge")
    assert VALUE.encode() not in stored_bytes(project)
    assert "exposed-secret" in project.rules()

    # Now only its hash shows that the journal's new copy holds a secret.
    assert "memlint purge" in project.run("forget", "b").stdout
    project.run("purge")
    assert VALUE.encode() not in stored_bytes(project)


def test_a_secret_is_remembered_for_its_own_project_alone(project):
    project.notes({"a.md": f"password: {VALUE}"})
    project.check()
    other = project.home / "other"
    project.write(other / STORE / "MEMORY.md", COPY)
    assert "exposed-secret" not in project.rules(cwd=other)


def test_a_secret_that_was_never_saved_is_not_remembered(project):
    project.notes({"a.md": note(COPY), "b.md": "Ferries."})
    call = f"import memlint; assert memlint.check(overlay={{'{STORE}/b.md': 'password: {VALUE}'}}).failed"
    subprocess.run([project.python, "-c", call], cwd=project.root, env=project.env, check=True)
    assert "exposed-secret" not in project.rules()


def test_known_secrets_of_version_1_open_and_damaged_ones_stop_the_run(project):
    project.notes({"a.md": note(COPY)})
    stored = {"version": 1, "salt": "0f" * 16, "places": {str(project.root): {"4f9651276e7c8bb4": 12}}}
    file = project.write(project.home / ".local/state/memlint/secrets/known.json", json.dumps(stored))
    assert "exposed-secret" in project.rules()
    for damaged in ("{", json.dumps(stored | {"places": []}), json.dumps(stored | {"version": 2})):
        file.write_text(damaged)
        done = project.check()
        assert (done.returncode, done.stdout) == (2, "")
        assert str(file) in done.stderr


@pytest.mark.parametrize("secret", ["Quince!4417", "ghp_" + "Vd4wP9sLq2Rk" * 3])
def test_a_secret_in_the_name_of_a_file_is_in_no_output(project, secret):
    name, label = f"pier-{secret}.md", "" if secret.startswith("ghp_") else f"password: {secret}"
    stray = {f"old-{secret}.md": "Noor always wants teal charts. See [[gone]].", "b.md": f"Tides.\n\n{label}"}
    project.notes({name: "Ferries.", **stray, "MEMORY.md": f"- [Pier]({name})\n- [b](b.md)\n"})
    project.commit()
    page, baseline = project.home / "page.html", project.root / "baseline.json"
    formats = ("text", "text", "concise", "json", "sarif", "github", "gitlab", "markdown")
    commands = [
        *(("check", "--output-format", one) for one in formats),
        *(("audit", ".", "--today", "2026-12-01", "--output-format", one) for one in ("text", "json", "markdown")),
        *(("loaded", "--output-format", one) for one in ("text", "json")),
        ("check", "--pre-commit"),
        ("check", "--diff"),
        ("check", "--baseline", baseline, "--update-baseline"),
        ("check", "--judge", judge(project), "--update-verdicts"),
        ("forget", "pier"),
        ("forget", f"{STORE}/{name}", f"old-{secret}", "b"),
        ("undo", "--list"),
        ("undo", "--diff"),
        ("restore",),
        ("audit", ".", "--today", TODAY, "--output-format", "json", "--html", page),
        ("purge",),
    ]
    findings = project.findings()
    assert sum("name of this file" in one["message"] for one in findings) == 2
    assert [one["rule"] for one in findings if one["category"] == "structure"].count("unlisted-note") == 1
    assert "dead-link" not in [one["rule"] for one in findings]
    event = {"hook_event_name": "PostToolUse", "tool_name": "Write", "tool_input": {"file_path": f"{STORE}/{name}"}}
    shown = {"hook": project.run("hook", stdin=json.dumps(event)).stdout, "review": review(project, "s", "s", "s")}
    for args in commands:
        done = project.run(*args)
        shown[args] = done.stdout + done.stderr
    files = (page, baseline, project.root / ".memlint-verdicts.json", *project.home.glob("prompt.*"))
    shown |= {file: file.read_text() for file in files}
    assert all(shown.values())
    assert [place for place, text in shown.items() if secret[:6] in text] == []


def test_purge_takes_a_secret_and_the_words_about_a_named_note_out_of_the_verdicts(project):
    project.notes({"a.md": COPY, "b.md": "Ferries never leave before noon."})
    fault = {"kind": "overgeneral", "file": "a.md", "quote": COPY, "reason": f"{VALUE} was for one chart."}
    faults = [
        fault | {"cure": f"Noor once wanted {VALUE} in teal charts."},
        fault | {"file": "b.md", "quote": "Ferries never leave before noon.", "reason": "One late ferry."},
    ]
    project.check("--judge", judge(project, faults))
    [verdicts] = project.home.glob(".local/state/memlint/verdicts/*.json")
    assert verdicts.read_text().count(VALUE) == 3

    project.write("CLAUDE.md", f"password: {VALUE}")
    assert verdicts.name in project.run("purge", "--diff").stdout
    assert VALUE in verdicts.read_text()
    project.run("purge")
    assert VALUE not in verdicts.read_text()
    assert "was for one chart" in verdicts.read_text()
    assert "One late ferry" in project.check().stdout

    project.run("forget", "b")
    project.run("purge", "b")
    assert "ferry" not in verdicts.read_text()


@pytest.mark.parametrize("modes", ["literal", "glob", "noglob", "icase", "glob icase"])
def test_the_commit_hook_blocks_a_secret_however_git_reads_pathspecs(project, modes):
    project.notes({"a.md": "Ferries."})
    project.commit()
    os.chmod(project.write(".git/hooks/pre-commit", "#!/bin/sh\nexec python -m memlint --pre-commit\n"), 0o755)
    project.notes({"a.md": f"password: {VALUE}"})
    command = ["git", *(f"--{mode}-pathspecs" for mode in modes.split()), "commit", "-am", "Change"]
    done = subprocess.run(command, cwd=project.root, env=project.env, capture_output=True, text=True)
    assert done.returncode == 1
    assert "exposed-secret" in done.stderr


@pytest.mark.parametrize(
    ("label", "severity"), [("Receipt token", "info"), ("API token", "error"), ("KILN_TOKEN", "error")]
)
def test_a_uuid_needs_a_label_that_speaks_of_access(project, label, severity):
    value = "3f9c2b7e-41d8-4a65-9e1b-c07d5a82f6e4"
    project.notes({"a.md": f"{label}: `{value}`\n", "b.md": f"We got {value} back.\n"})
    [finding] = project.findings("--select", "secret")
    assert finding["severity"] == severity
    assert [side["path"] for side in finding["related"]] == [".claude/memory/b.md"]
    assert value not in project.check().stdout
