"""Settings, suppressions, the user's own rules and packs, and bad input."""

import json

import pytest
from conftest import STORE

SWEEPING = "Leila always wants blue charts.\n"


@pytest.fixture
def store(project):
    project.notes({"a.md": SWEEPING, "b.md": "The export is in progress, waiting for review.\n"}, "2026-12-01")
    return project


def test_thresholds_severities_and_selection(store):
    store.write(".memlint.yaml", "version: 1\nfail-on: error\nrules:\n  old-status: {days: 10, severity: info}\n")
    assert [(one["rule"], one["severity"]) for one in store.findings()] == [
        ("sweeping-claim", "warning"),
        ("old-status", "info"),
    ]
    assert [store.check(*flags).returncode for flags in ((), ("--fail-on", "warning"))] == [0, 1]
    assert store.rules("--ignore", "overgeneral") == store.rules("--select", "old-status") == ["old-status"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("selct: [stale]", "did you mean `select`"),
        ("select: [stail]", "did you mean `stale`"),
        ("rules: {old-status: {days: soon}}", "`days` must be a whole number"),
        ("limits: {lines: 0}", "at least 1"),
        ("select: [a\nb: c", ".memlint.yaml:2: not valid YAML"),
        ("a: &a [1]\nb: *a", "aliases"),
        ("version: 2", "version: 1"),
        ("rule-folders: [nowhere]", "does not exist"),
        ("select: [é]".encode("latin-1"), "not UTF-8"),
    ],
)
def test_broken_settings_name_their_cause(store, text, said):
    store.write(".memlint.yaml", text)
    done = store.check()
    assert done.returncode == 2
    assert said in done.stderr


@pytest.mark.parametrize("args", [("nowhere",), ("--today", "soon"), ("--update-baseline",)])
def test_a_bad_argument_is_named(store, args):
    done = store.run(*args)
    assert done.returncode == 2
    assert args[-1] in done.stderr


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        (f"<!-- memlint-disable sweeping-claim -->\n\n{SWEEPING}", []),
        (f"<!-- memlint-disable-next-line overgeneral -- she does -->\n{SWEEPING}", []),
        (f"{SWEEPING.strip()} <!-- memlint-disable-line sweeping-claim -->\n", []),
        (f"`<!-- memlint-disable sweeping-claim -->`\n\n{SWEEPING}", ["sweeping-claim"]),
        ("<!-- memlint-disable sweeping-claim -->\n\nCarts.\n", ["unused-suppression"]),
    ],
)
def test_suppression_by_comment(project, text, rules):
    project.notes({"a.md": text})
    assert project.rules() == rules


def test_suppression_in_the_settings(store):
    store.write(
        ".memlint.yaml", "suppress:\n  - {path: a.md, rules: [sweeping-claim]}\n  - {path: b.md, rules: [dead-link]}\n"
    )
    assert [(one["rule"], one["path"], one["line"]) for one in store.findings()] == [
        ("unused-suppression", ".memlint.yaml", 3)
    ]


def test_a_token_rule_in_another_language(project):
    rule = "kind: tokens\ncategory: stale\nmessage: 'Vorläufig: {match}'\noptions:\n  language: de\n  patterns:\n"
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.write("ours/vorlaeufig.yaml", rule + "    - [{LOWER: bis}, {LOWER: auf}, {LOWER: weiteres}]\n")
    project.notes({"a.md": "Der Export ist bis auf Weiteres aus.\n\n`bis auf weiteres`\n"})
    assert [finding["message"] for finding in project.findings()] == ["Vorläufig: bis auf Weiteres"]
    project.write("ours/vorlaeufig.yaml", rule + "    - [{NOPE: 1}]\n")
    assert "vorlaeufig.yaml" in project.check().stderr


def write_regex_rule(project, *patterns):
    project.write(".memlint.yaml", "rule-folders: [ours]\nselect: [ban]\n")
    options = json.dumps({"patterns": patterns}, ensure_ascii=False)
    project.write("ours/ban.yaml", f"kind: regex\ncategory: safety\nmessage: 'Found {{match}}'\noptions: {options}\n")


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_a_regex_rule_sees_prose_and_code(project, start, line_end):
    write_regex_rule(project, r"/home/\pL+", "(?i)^draft$")
    text = "Draft\n\nفایل در `/home/مینا/app` است.\n\n```\ncd /home/omid\n```\n\nA draft.\n"
    project.notes({"a.md": start + text.replace("\n", line_end)})
    found = [(one["message"], one["line"], one["column"]) for one in project.findings()]
    assert found == [("Found Draft", 1, 1), ("Found /home/مینا", 3, 10), ("Found /home/omid", 6, 4)]


def test_a_regex_rule_neither_backtracks_nor_shows_a_secret(project):
    write_regex_rule(project, "^(a+)+$", "password.*")
    project.notes({"a.md": "a" * 50_000 + "!\n\npassword: Quince-4471-Tarn\n"})
    [finding] = project.findings()
    assert finding["message"].startswith("Found password") and "Quince" not in finding["message"]


@pytest.mark.parametrize(
    ("patterns", "said"),
    [
        (["(a"], "missing )"),
        (["(?<=a)b"], "invalid perl"),
        ([r"\pL{1000}"], "too large"),
        (["a*"], "at least"),
        ([], "at least"),
    ],
)
def test_a_bad_regex_is_named(store, patterns, said):
    write_regex_rule(store, *patterns)
    done = store.check()
    assert done.returncode == 2 and "ban.yaml" in done.stderr and said in done.stderr


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("different-value: {sort: valeu}", "`sort` cannot be 'valeu'"),
        ("not-utf8: {problems: [encodng]}", "cannot be 'encodng'"),
        ("different-value: {against-memory: 80}", "`against-memory` must be a number <= 1"),
        ("old-status: {day: 3}", "did you mean `days`"),
    ],
)
def test_a_mistyped_option_is_named(store, rules, said):
    store.write(".memlint.yaml", f"rules:\n  {rules}\n")
    done = store.check()
    assert done.returncode == 2
    assert said in done.stderr


def test_a_rule_of_a_built_in_kind_gets_its_options_and_its_fix(project):
    project.write(".memlint.yaml", "rule-folders: [ours]\nselect: [cut]\n")
    project.write("ours/cut.yaml", "kind: frontmatter-cut\ncategory: structure\nmessage: Cut at a hash\n")
    project.notes({"a.md": "---\ndescription: Closes bug #12 for good\n---\nCarts.\n"})
    assert project.rules() == ["cut"]
    project.check("--fix")
    assert '"Closes bug #12 for good"' in project.read("a.md")


def test_a_rule_with_paths_looks_only_there(project):
    project.notes({"a.md": SWEEPING, "team/b.md": "Omid always wants green tables.\n"})
    project.write(".memlint.yaml", "rules:\n  sweeping-claim: {paths: ['team/*']}\n")
    assert [finding["path"] for finding in project.findings()] == [f"{STORE}/team/b.md"]


def test_the_users_own_settings_hold_in_every_project_but_not_in_shared_output(store):
    folder = store.home / ".config/memlint"
    store.write(folder / "settings.yaml", "ignore: [overgeneral]\nfail-on: never\nrule-folders: [rules]\n")
    store.write(folder / "rules/early.yaml", "kind: old-status\ncategory: stale\nmessage: Old\noptions: {days: 5}\n")
    store.commit("2026-12-01")
    assert (store.rules(), store.check().returncode) == (["early"], 0)
    store.write(".memlint.yaml", "fail-on: warning\n")
    assert (store.rules(), store.check().returncode) == (["early"], 1)
    assert "sweeping-claim" in store.check("--output-format", "github").stdout


def test_rule_lists_and_explains(project):
    assert "sweeping-claim" in project.run("rule").stdout
    assert "Leila always wants blue charts." in project.run("rule", "sweeping-claim").stdout
    assert "did you mean `sweeping-claim`" in project.run("rule", "sweeping-clam").stderr
