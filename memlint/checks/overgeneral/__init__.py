"""Rules and claims that are wider than their evidence."""

from typing import Annotated

from msgspec import Meta

from memlint.checks.protocol import RuleOptions

DOUBTFUL = 0.25  # the probability below which nothing is reported


class Options(RuleOptions, frozen=True):
    threshold: Annotated[float, Meta(ge=0)]  # the odds of being right, from which a finding is shown by default

    @property
    def least_probability(self) -> float:
        return self.threshold / (1 + self.threshold)
