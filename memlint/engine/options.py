"""Each rule's options are held against those that its kind declares."""

import re
from typing import get_type_hints

import msgspec

from memlint.checks.protocol import Count, Percent, RuleOptions, check_for, modules_by_kind
from memlint.config.yaml_files import one_of
from memlint.model import MemlintError, Rule, Settings

UNUSED, JUDGED, AUDITED, RETIRED = "unused-suppression", "judged", "audited", "retired"
TYPE_NAMES = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "str": "text",
    "array": "a list",
    "object": "a mapping",
    "null": "empty",
}


class AuditOptions(RuleOptions, frozen=True):
    projects: Count = 2
    similarity: Percent = 80


# The engine, the judge, the hook and the audit report these kinds themselves.
KINDS_WITHOUT_CHECK = {UNUSED: RuleOptions, RETIRED: RuleOptions, JUDGED: RuleOptions, AUDITED: AuditOptions}


def in_plain_words(error: msgspec.ValidationError) -> str:
    if missing := re.fullmatch(r"Object missing required field (`.*`)", str(error)):
        return f"the option {missing[1]} is missing"
    problem, _, option = str(error).partition(" - at `$.")
    problem = re.sub(r"`(\w+)(?: \| null)?`", lambda name: TYPE_NAMES.get(name[1], name[0]), problem)
    problem = (
        problem.replace("Expected", "must be").replace(", got", ", not").replace("Invalid enum value", "cannot be")
    )
    return f"`{option} {problem}" if option else problem


def typed_options(rule: Rule, settings: Settings) -> RuleOptions:
    one_of(rule.kind, (*KINDS_WITHOUT_CHECK, *modules_by_kind()), "kind", str(rule.path))
    if rule.kind == RETIRED:
        return RuleOptions()  # Settings may still give it the options that it had.
    declared = KINDS_WITHOUT_CHECK.get(rule.kind) or get_type_hints(check_for(rule.kind).check)["options"]
    where = f"{settings.path}: `{rule.id}`" if rule.id in settings.rules else str(rule.path)
    for name in rule.options:
        one_of(name, declared.__struct_encode_fields__, "option", where)
    try:
        return msgspec.convert(rule.options, declared)
    except msgspec.ValidationError as error:
        raise MemlintError(f"{where}: {in_plain_words(error)}") from None
