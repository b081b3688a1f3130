import pytest
from examples import RULES, cases, lay_out


@pytest.mark.parametrize(("rule", "example"), cases("flagged"))
def test_flagged(project, rule, example):
    lay_out(project, example)
    [finding] = [finding for finding in project.report()["findings"] if finding["rule"] == rule]
    assert "{" not in finding["message"]
    if finding["fix"]:
        left = project.findings("--fix", "--unsafe-fixes")
        assert not any(one["fix"] for one in left)
        # A relative time that has its date has still run out.
        assert rule == "relative-time" or rule not in [one["rule"] for one in left]


@pytest.mark.parametrize(("rule", "example"), cases("clean"))
def test_clean(project, rule, example):
    lay_out(project, example)
    assert rule not in [finding["rule"] for finding in project.report()["findings"]]


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_every_rule_is_explained_and_has_examples(rule):
    assert all((rule.summary, rule.why, rule.help, rule.explanation))
    # The audit's and the judge's rules need more than one store and a `check`, and have tests of their own.
    # A retired rule reports nothing.
    assert rule.kind in ("audited", "judged", "retired") or (rule.examples["flagged"] and rule.examples["clean"])
