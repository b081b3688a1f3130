"""These functions give the rules that hold in a project, with their examples."""

from typing import Unpack

from memlint.api.options import Options
from memlint.api.project import open_project
from memlint.config.rulebook import load_rulebook
from memlint.config.yaml_files import one_of
from memlint.model import Rule


def list_rules(**options: Unpack[Options]) -> list[Rule]:
    settings = open_project(options).settings
    return list(load_rulebook(settings, examples=True).rules.values())


def find_rule(rule_id: str, **options: Unpack[Options]) -> Rule:
    rules = {rule.id: rule for rule in list_rules(**options)}
    return rules[one_of(rule_id, rules, "rule", "rule")]
