"""Says what a check is, and finds the module for a rule's `kind`."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct

from memlint.analysis.context import CheckContext
from memlint.model import Violation

Count = Annotated[int, Meta(ge=0)]
Share = Annotated[float, Meta(ge=0, le=1)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class RuleOptions(Struct, frozen=True, rename="kebab"):
    """A check with options declares them in a subclass. Their values are in its rules' files."""


class Check(Protocol):
    """A check is a module with this function. The annotation of `options` says which options its rules take."""

    def check(self, context: CheckContext, options: Any) -> Iterable[Violation]: ...


@cache
def modules_by_kind() -> dict[str, str]:
    files = Path(__file__).parent.glob("*/[a-z]*.py")
    return {file.stem.replace("_", "-"): f"memlint.checks.{file.parent.name}.{file.stem}" for file in files}


def check_for(kind: str) -> Check:
    return import_module(modules_by_kind()[kind])
