"""Packs, the cue classes that they fill, and what a user's own pack may hold."""

import ast
import importlib

import pytest
from conftest import ROOT, STORE

from memlint.config.pack_schema import check_pack_file, check_whole_pack, declared_classes, retired_classes
from memlint.config.rule_files import BUILT_IN
from memlint.config.rulebook import load_rulebook
from memlint.config.yaml_files import parse_mapping
from memlint.language.cues import expand_choices
from memlint.language.languages import Languages
from memlint.model import Settings
from memlint.tree.nodes import read_snippet

PACKS = load_rulebook(Settings()).packs
MODULES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "memlint").rglob("*.py")}
# The classes that a pack for the first release could hold.
FIRST_CLASSES = """
about-user absolute after approximate automatic banned banning-lead because before before-adjective bounded but
checklist circumstance closed command condition conjunction contrast counted counter date-filler daypart deadline
denies-clause due either ending example exception excuse expires failure first floor future generated gerund gone
habit harm history if imperative in-two-days judging keeping label lacking lasting-for later-today light-verb liking
limit must narrowed negation next next-month next-quarter next-week not-negation not-relative occasion omitting only
open open-title other-project out-of part-of-month participle passing past past-be people person preferring
preposition present present-be pronoun rather reason rejection relative remark removed removes role rules-title safety
schedule scoped season since snapshot source source-of standing superseded tally taste temporary then this-month
this-quarter this-week today tomorrow universal using using-last verdict widening yearly yesterday
"""


READINGS = ("reading", "title", "folder")  # Texts have a `find` too.


def is_cue_set(node):
    name = node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
    return name == "cues"


def class_operands(node):
    """The parts of an expression that it compares with a set of cues, or looks up as cues."""
    match node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]) if is_cue_set(right):
            return [left]
        case ast.BinOp(left, ast.BitAnd(), right) if is_cue_set(left):
            return [right]
        case ast.Call(ast.Attribute(owner, "isdisjoint"), [other]) if is_cue_set(owner) or is_cue_set(other):
            return [other if is_cue_set(owner) else owner]
        case ast.Call(ast.Attribute(owner, "has" | "find_live"), names) if ast.unparse(owner) != "self":
            return names
        case ast.Call(ast.Attribute(owner, "find"), names) if ast.unparse(owner).endswith(READINGS):
            return names
    return []


def named_classes(path):
    module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
    operands = (operand for node in ast.walk(MODULES[path]) for operand in class_operands(node))
    for node in (node for operand in operands for node in ast.walk(operand)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Name) and node.id.isupper():
            value = getattr(importlib.import_module(module), node.id)
            yield from [value] if isinstance(value, str) else value


def test_every_class_that_the_code_names_is_declared():
    named = {name for path in MODULES for name in named_classes(path)}
    assert {"open", "negation", "tomorrow", "excuse", "outburst"} <= named
    assert named - declared_classes().keys() == set()


def test_every_declared_class_has_a_meaning_and_a_reader():
    strings = {node.value for tree in MODULES.values() for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert [name for name, meaning in declared_classes().items() if not meaning or name not in strings] == []


def test_a_pack_for_the_first_release_still_loads():
    assert set(FIRST_CLASSES.split()) <= declared_classes().keys() | retired_classes().keys()
    assert declared_classes().keys().isdisjoint(retired_classes())


@pytest.mark.parametrize("code", PACKS)
def test_built_in_packs_hold_only_what_is_declared(code):
    for file in (BUILT_IN / "packs" / code).glob("*.yaml"):
        check_pack_file(parse_mapping(file.read_text(encoding="utf-8"), file), file)
    check_whole_pack(PACKS[code], BUILT_IN / "packs" / code)
    assert PACKS[code]["cues"].keys().isdisjoint(retired_classes())
    assert PACKS[code]["writes"].keys() == PACKS["en"]["writes"].keys()


def test_a_pack_is_read_only_for_a_note_in_its_language():
    languages = Languages(load_rulebook(Settings()).packs)
    read_snippet("Auth: JWT. DB: Postgres. Café hours — 9 to 5.", languages).parse()
    read_snippet("La migración de las facturas está a medias.", languages).parse()
    assert [code for code, pack in languages.packs.items() if "whole" in getattr(pack, "__dict__", ())] == ["es"]


def test_choices_nest_and_a_lone_bracket_is_a_word():
    assert expand_choices("(a|b(c|)) d") == ["a d", "bc d", "b d"]
    assert expand_choices("( (only|just)") == ["( only", "( just"]


def test_a_language_without_a_pack_gets_the_neutral_checks_until_it_has_one(project):
    taste = "De chef wil altijd en overal blauwe grafieken, en zij haat alle andere kleuren.\n"
    due = "De release is tot 2026-11-15 geblokkeerd, omdat we op de keuring van de gemeente wachten.\n"
    project.notes({"a.md": taste, "b.md": due}, "2026-10-01")
    report = project.report()
    assert [finding["rule"] for finding in report["findings"]] == ["expired-date"]
    assert {"path": f"{STORE}/a.md", "language": "nl"} in report["no_language_pack"]
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.write("ours/packs/nl.yaml", "markers: de en is op van zij\ncues:\n  taste: haat\n  absolute: altijd\n")
    assert sorted(project.rules()) == ["expired-date", "sweeping-claim"]


def test_the_findings_do_not_depend_on_the_files_inside_spacy_and_dateparser(project):
    german = "Die Releases sind bis zum 15. Oktober 2026 eingefroren, weil wir auf die Abnahme warten.\n"
    dutch = "De chef wil altijd en overal blauwe grafieken, en zij haat alle andere kleuren.\n"
    project.notes({"a.md": german, "b.md": dutch}, "2026-10-01")
    for package in ("spacy", "dateparser"):
        project.write(project.home / "release" / package / "__init__.py", "")
    report = project.report(env={"PYTHONPATH": str(project.home / "release")})
    assert [finding["rule"] for finding in report["findings"]] == ["expired-date"]
    assert report["no_language_pack"] == [{"path": f"{STORE}/b.md", "language": "nl"}]


def test_a_users_pack_is_laid_over_the_built_in_one(project):
    notes = {"a.md": "The export is on the back burner.\n", "b.md": "Releases are frozen until 15 November.\n"}
    project.notes(notes, "2026-09-01")
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.write("ours/packs/en.yaml", "cues:\n  open: on the back burner\n  people: players\n")
    assert sorted(project.rules()) == ["expired-date", "old-status"]


@pytest.mark.parametrize(
    ("pack", "said"),
    [
        ("cues: {negaton: niet}", "unknown cue class `negaton`; did you mean `negation`?"),
        ("stopwords: de het", "unknown key `stopwords`; did you mean `stop-words`?"),
        ("cues: {open: [bezig]}", "`cues`: `open` must be text"),
        ("cues: {today: <dag>}", "`today`: unknown macro `dag`"),
        ("shapes: {past: '(ge'}", "`shapes`: `past` is not a valid regular expression"),
        ("roots: ['ge.+']", "`roots` must capture 1"),
        ("months: {13: smarch}", "`13` must be a number from 1 to 12"),
        ("tokenizer: jeba", "did you mean `jieba`?"),
        ("tokenizer: jieba", "needs a `script`"),
        ("locale: ../../date", "dateparser has no locale"),
        ("locale: dutch", "dateparser has no locale `dutch`"),
    ],
)
def test_a_mistake_in_a_pack_is_named(project, pack, said):
    project.notes({"a.md": "A fact.\n"})
    project.write(".memlint.yaml", "rule-folders: [ours]\n")
    project.write("ours/packs/nl.yaml", pack)
    done = project.check()
    assert done.returncode == 2
    assert "nl.yaml" in done.stderr and said in done.stderr
