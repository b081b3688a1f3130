"""Turns named features into a probability. The weights are data, in rules/weights, written by tests/accuracy/fit.py."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from memlint.model import Location

HIGH = 0.9  # `high` promises nine in ten


class Candidate(NamedTuple):
    """Something that a check weighs, before any threshold. The weights are fitted on these."""

    model: str
    features: Mapping[str, float]
    location: Location
    related: tuple[Location, ...] = ()


def probability(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """A logistic model: each weight is in log-odds, and a feature without one counts for nothing."""
    log_odds = weights["bias"] + sum(weights.get(name, 0) * value for name, value in features.items())
    return 1 / (1 + exp(-log_odds))


def grade_confidence(probability: float, threshold: float) -> str:
    if probability < threshold:
        return "low"
    return "high" if probability >= HIGH else "medium"
