"""What `promote` and the overlay still ask by an agent's name."""

import re
from typing import NamedTuple

from memlint.agents import known
from memlint.agents.protocol import Layout


class Promotion(NamedTuple):
    instructions: tuple[str, ...]


AGENTS = {name: Promotion(a.promote_to if len(a.promote_to) == 1 else ()) for name, a in known.AGENTS.items()}


def is_log(agent: str, name: str) -> bool:
    return bool(re.fullmatch(Layout().logs, name))
