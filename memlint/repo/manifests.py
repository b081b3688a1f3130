"""Reads the versions that the project's manifests ask for, and how they changed."""

import re
from collections.abc import Iterator
from fnmatch import translate
from typing import Any, NamedTuple

from memlint.model import Removal, describe_removal
from memlint.repo.reader import Repo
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


class Pin(NamedTuple):
    """A manifest asks for a package in this range, or once did."""

    package: str  # It is in lower case.
    range: str
    manifest: str
    ended: Removal | None  # A commit has since changed the range, or dropped the package.

    @property
    def version(self) -> str:
        return self.range.lstrip("^~>=")

    def begins_with(self, version: str) -> bool:
        """A version that is cut short, as in "React 18", stands for all that begin so."""
        return f"{self.version}.".startswith(f"{version}.")

    def allows(self, version: str) -> bool:
        from semantic_version import SimpleSpec, Version

        if self.begins_with(version) or version.startswith(f"{self.version}."):
            return True
        try:
            return Version.coerce(version) in SimpleSpec(self.range.replace("~>", "~="))
        except ValueError:  # The range has a form of its own, such as four parts.
            return False


def parse_ranges(path: str, text: str) -> dict[str, str]:
    file_name = path.rpartition("/")[2]
    if file_name in VERSION_FILES:
        bare = re.match(VERSION, text)
        return {VERSION_FILES[file_name]: bare["version"]} if bare else {}
    patterns = next(formats for names, formats in PATTERNS.items() if names.match(file_name))
    return {
        found["name"].lower().removeprefix("requires-"): re.sub("[ v]", "", found["bound"]) + found["version"]
        for pattern in patterns
        for found in re.finditer(pattern, text, re.MULTILINE)
        if found["name"] != "version"
    }


def read_rows(repo: Repo) -> Iterator[tuple[Any, ...]]:
    paths = [path for path in repo.files if ANY_MANIFEST.match(path.rpartition("/")[2]) and not NOT_OWN.search(path)]
    if len(paths) > MOST_MANIFESTS:
        return  # Among so many packages there is no telling which one a note means.
    texts = {path: repo.read_text(repo.files[path]) for path in paths}
    everything = "\n".join(texts.values()).lower()
    for path in paths:
        today = parse_ranges(path, texts[path])
        yield from ((package, asked, path, None) for package, asked in today.items())
        for change in repo.history.get(path, [])[:MOST_VERSIONS]:
            old, new = (parse_ranges(path, repo.read_text(blob)) for blob in (change.old, change.new))
            for package, asked in sorted(old.items() - new.items() - today.items()):
                # A package may have lost only its version number.
                if package in today or package not in everything:
                    yield package, asked, path, tuple(describe_removal(change, path))


def read_pins(repo: Repo) -> dict[str, list[Pin]]:
    """Each package has what the manifests ask for today, and what they asked for before, the latest first."""
    found: dict[str, list[Pin]] = {}
    for package, asked, path, ended in repo.ask("pins", [""], lambda _: list(read_rows(repo))).get("", ()):
        found.setdefault(package, []).append(Pin(package, asked, path, Removal(*ended) if ended else None))
    return found
