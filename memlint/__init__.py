"""A linter and staleness auditor for AI agents' memory."""

from importlib import import_module

__version__ = "0.3.0"
__all__ = ["Audit", "ChangeResult", "Cure", "Finding", "FixResult", "Judge", "Location", "MemlintError", "Report"]
__all__ += ["apply", "audit", "check", "fix", "keep", "undo"]

# Type checkers take this name for true. Importing it from `typing` would cost more than the rest of this file.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from memlint.api.applying import apply, keep
    from memlint.api.auditing import audit
    from memlint.api.changes import ChangeResult
    from memlint.api.checking import check
    from memlint.api.fixing import FixResult, fix
    from memlint.api.recovery import undo
    from memlint.model import Cure, Finding, Judge, Location, MemlintError, Report
    from memlint.model.audit import Audit

_MODULES = {
    "apply": "api.applying",
    "keep": "api.applying",
    "undo": "api.recovery",
    "ChangeResult": "api.changes",
    "audit": "api.auditing",
    "check": "api.checking",
    "fix": "api.fixing",
    "FixResult": "api.fixing",
    "Audit": "model.audit",
}


def __getattr__(name: str) -> object:
    """Each name is imported when it is first used, since every commit and every hook pays for `import memlint`."""
    if name not in __all__:
        raise AttributeError(f"module 'memlint' has no attribute {name!r}")
    return getattr(import_module(f"memlint.{_MODULES.get(name, 'model')}"), name)
