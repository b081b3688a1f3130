"""Settings, suppressions, the user's own rules and packs, and bad input."""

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


def test_a_language_without_a_pack_gets_the_neutral_checks_until_it_has_one(project):
    taste = "Die Chefin will immer und überall blaue Diagramme, und sie hasst alle anderen Farben.\n"
    due = "Die Freigabe ist bis 2026-11-15 gesperrt, weil wir auf die Prüfung durch das Amt warten.\n"
    project.notes({"a.md": taste, "b.md": due}, "2026-10-01")
    report = project.report()
    assert [finding["rule"] for finding in report["findings"]] == ["expired-date"]
    assert {"path": f"{STORE}/a.md", "language": "de"} in report["no_language_pack"]
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.write("ours/packs/de.yaml", "markers: die und ist auf das sie\ncues:\n  taste: hasst\n  absolute: immer\n")
    assert project.rules() == ["sweeping-claim", "expired-date"]


def test_rule_lists_and_explains(project):
    assert "sweeping-claim" in project.run("rule").stdout
    assert "Leila always wants blue charts." in project.run("rule", "sweeping-claim").stdout
    assert "did you mean `sweeping-claim`" in project.run("rule", "sweeping-clam").stderr
