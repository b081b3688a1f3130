"""The versions that the project's manifests ask for, and how they changed."""

import re
from collections.abc import Iterable, Iterator
from fnmatch import translate
from pathlib import Path

from memlint.model import Environment, Pin, Removal
from memlint.repo.blobs import read_blobs
from memlint.repo.log import Log, Version
from memlint.repo.source_text import NOT_OWN

NAME = r"(?P<name>@?[A-Za-z][\w./-]*)"
VERSION = r"(?P<bound>[\^~>= v]*)(?P<version>\d{1,9}(?:\.\d{1,9})*)"
JSON = rf'"{NAME}"\s*:\s*"(?:(?:npm|jsr):@?[\w./-]+@)?{VERSION}'
REQUIREMENT = rf"""(?:^|["']){NAME}(?:\[[\w, -]*\])? *(?=[=~>]=){VERSION}"""
TOML = rf'^{NAME} *= *(?:\{{[^}}\n]*?version *= *)?"{VERSION}'
# For the names of each kind of manifest, the ways in which it gives a package and its version.
FORMATS = {
    "package.json composer.json deno.json deno.jsonc": (JSON,),
    "requirements*.txt": (REQUIREMENT,),
    "pyproject.toml Pipfile": (REQUIREMENT, TOML),
    "Cargo.toml mise.toml .mise.toml libs.versions.toml": (TOML,),
    "go.mod": (rf"^(?:require)?\s*(?:[\w.-]+/)*?(?P<name>[\w.-]+)(?:/v\d+)? {VERSION}",),
    "Gemfile": (rf"""^\s*(?:gem ["'])?{NAME}(?:["'],)? +["']{VERSION}""",),
    "pubspec.yaml": (rf"""^ *{NAME}: *["']?{VERSION}""",),
    "*.csproj Directory.Packages.props": (
        rf'Include="{NAME}"\s+Version="{VERSION}',
        rf"<TargetFramework>(?P<name>net){VERSION}",
    ),
    "build.gradle build.gradle.kts": (
        rf"""["'][\w.-]+:{NAME}:{VERSION}""",
        rf"""id[ (]["'][\w.-]+\.(?P<name>[\w-]+)["']\)? version ["']{VERSION}""",
    ),
    "pom.xml": (rf"<artifactId>{NAME}</artifactId>\s*<version>{VERSION}", rf"<(?P<name>[\w-]+)\.version>{VERSION}"),
    "mix.exs": (rf'\{{:{NAME}, *"{VERSION}',),
    ".tool-versions": (rf"^{NAME} +{VERSION}",),
    "*Dockerfile Dockerfile.* *compose*.y*ml": (
        rf"(?:^FROM|image:) +(?:[\w-]+/)?(?P<name>[\w.-]+):(?:[a-z]+-)?{VERSION}",
    ),
}
# These hold nothing but the version of one tool.
VERSION_FILES = {".nvmrc": "node", ".node-version": "node", ".python-version": "python", ".ruby-version": "ruby"}
PATTERNS = {
    re.compile("|".join(map(translate, names.split()))): formats
    for names, formats in (FORMATS | {" ".join(VERSION_FILES): ()}).items()
}
ANY_MANIFEST = re.compile("|".join(names.pattern for names in PATTERNS))
MOST_MANIFESTS = 50
MOST_VERSIONS = 40  # of one manifest


def parse_pins(path: str, text: str) -> Iterator[tuple[str, Pin]]:
    file_name = path.rpartition("/")[2]
    if file_name in VERSION_FILES and (bare := re.match(VERSION, text)):
        yield VERSION_FILES[file_name], Pin(bare["version"], path, False)
    for pattern in next(formats for names, formats in PATTERNS.items() if names.match(file_name)):
        for found in re.finditer(pattern, text, re.MULTILINE):
            name = found["name"].lower().removeprefix("requires-")
            is_floor = found["bound"].lstrip().startswith(">")
            yield "" if name == "version" else name, Pin(found["version"], path, is_floor)


def read_manifests(
    root: Path, env: Environment, log: Log, tracked: Iterable[str]
) -> tuple[dict[str, tuple[Pin, ...]], dict[str, Removal]]:
    """What the manifests pin today, and the packages that they dropped."""
    paths = [path for path in tracked if ANY_MANIFEST.match(path.rpartition("/")[2]) and not NOT_OWN.search(path)]
    if len(paths) > MOST_MANIFESTS:
        return {}, {}  # among so many packages, there is no telling which one a note means
    unchanged = {path: [Version(f"HEAD:{path}", None)] for path in paths if "\n" not in path}
    histories = {path: log.versions.get(path, only)[-MOST_VERSIONS:] for path, only in unchanged.items()}
    texts = read_blobs(root, env, {version.blob for versions in histories.values() for version in versions} - {""})
    pins: dict[str, tuple[Pin, ...]] = {}
    dropped: dict[str, Removal] = {}
    for path, versions in histories.items():
        known: dict[str, Pin] = {}
        for blob, commit in versions:
            listed = dict(parse_pins(path, texts.get(blob, "")))
            if commit:
                dropped |= dict.fromkeys(known.keys() - listed.keys(), Removal(commit.hash, commit.day, path=path))
            for name in listed.keys() & known.keys():
                old = known[name]
                is_same = listed[name].version == old.version
                listed[name] = (
                    old if is_same else listed[name]._replace(since=commit, earlier=(*old.earlier, old.version))
                )
            known = listed
        for name, pin in known.items():
            pins[name] = (*pins.get(name, ()), pin)
    # A package may have lost only its version number.
    today = "\n".join(texts.get(versions[-1].blob, "") for versions in histories.values()).lower()
    return pins, {name: removal for name, removal in dropped.items() if name not in today}
