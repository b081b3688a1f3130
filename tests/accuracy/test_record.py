"""A rule is a warning, or has high confidence, only while its record says so."""

import pytest
from conftest import ROOT
from examples import RULES
from record import MOST_WRONG, MOST_WRONG_IF_HIGH, format_table, read_record, share_wrong


@pytest.mark.parametrize(("rule", "variant", "count"), read_record())
def test_a_warning_has_earned_its_level(rule, variant, count):
    if RULES[rule].confidence == "high":
        assert share_wrong(count) <= MOST_WRONG_IF_HIGH
    elif count["wrong"] > 1:  # One wrong finding among a few does not yet tell a share.
        assert share_wrong(count) <= MOST_WRONG


def test_the_manual_shows_the_record():
    assert format_table() in (ROOT / "docs/accuracy.md").read_text(encoding="utf-8")
