"""A language pack is `packs/CODE.yaml`, or a folder `packs/CODE` with a file a topic."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from memlint.config.rule_files import BUILT_IN, read_files, yaml_files
from memlint.model import Settings
from memlint.storage.cache import Cache
from memlint.storage.files import subfolders

Pack = Mapping[str, Any]
# A run needs only this of every language before it knows which ones its notes are in.
DETECTION_FILE = "detection.yaml"
DETECTION_KEYS = frozenset(("markers", "script", "secret-labels", "path", "is-users"))


class LazyPack(Mapping[str, Any]):
    """Of a built-in pack only the detection file is read, until a note proves to be in its language."""

    def __init__(self, detection: Pack, read_whole: Callable[[], Pack]) -> None:
        self.detection, self.read_whole = detection, read_whole

    @cached_property
    def whole(self) -> Pack:
        return {**self.read_whole(), **self.detection}

    def __getitem__(self, key: str) -> Any:
        return self.detection[key] if key in DETECTION_KEYS else self.whole[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole)

    def __len__(self) -> int:
        return len(self.whole)


def merge_parts(parts: Iterable[Pack]) -> dict[str, Any]:
    """A later part wins: entry by entry within a table, such as `cues`, and otherwise key by key."""
    pack: dict[str, Any] = {}
    for part in parts:
        for key, value in part.items():
            if isinstance(value, dict):
                pack[key] = pack.get(key, {}) | {name: entry or "" for name, entry in value.items()}
            elif value is not None:
                pack[key] = value
    return pack


def read_built_in(folder: Path, settings: Settings, cache: Cache | None) -> dict[str, Any]:
    return merge_parts([*read_files(yaml_files(folder), settings, cache).values(), {"path": folder}])


def load_users(path: Path, under: Pack, settings: Settings) -> Pack:
    """A user's pack is laid over the one of its language, so it holds only what it changes."""
    from memlint.config.pack_schema import check_pack_file, check_whole_pack

    parts = read_files(yaml_files(path) if path.is_dir() else [path], settings, None)
    for file, part in parts.items():
        check_pack_file(part, file)
    pack = merge_parts([under, *parts.values(), {"path": path, "is-users": True}])
    check_whole_pack(pack, path)
    return pack


def load_packs(settings: Settings, cache: Cache | None) -> dict[str, Pack]:
    detections = read_files(sorted(BUILT_IN.glob(f"packs/*/{DETECTION_FILE}")), settings, cache)
    packs: dict[str, Pack] = {}
    for folder in subfolders(BUILT_IN / "packs"):
        read_whole, detection = partial(read_built_in, folder, settings, cache), detections.get(folder / DETECTION_FILE)
        packs[folder.name] = LazyPack(detection | {"path": folder}, read_whole) if detection else read_whole()
    for folder in settings.rule_folders:
        for path in (*subfolders(folder / "packs"), *yaml_files(folder / "packs")):
            packs[path.stem] = load_users(path, packs.get(path.stem, {}), settings)
    return packs
