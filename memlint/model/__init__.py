"""The frozen records that the other packages hand to each other.

They are named tuples because a run makes tens of thousands of them, and importing `dataclasses` is felt at start-up.
Offsets count characters of a file's text from 0; lines and columns count from 1, and only LF ends a line.
"""

from memlint.model.findings import *
from memlint.model.judge import *
from memlint.model.repository import *
from memlint.model.settings import *
from memlint.model.stores import *
from memlint.model.text import *
