"""Loads the language packs. A pack is `packs/CODE.yaml`, or a folder `packs/CODE` with a file a topic."""

from typing import Any

from memlint.config.rule_files import read_data, rule_folders, yaml_files
from memlint.model import Settings
from memlint.storage.files import subfolders
from memlint.storage.memo import Memo


def load_packs(settings: Settings, memo: Memo) -> dict[str, dict[str, Any]]:
    packs: dict[str, dict[str, Any]] = {}
    for folder in rule_folders(settings):
        for path in (*subfolders(folder / "packs"), *yaml_files(folder / "packs")):
            pack: dict[str, Any] = {"path": path}
            for file in yaml_files(path) if path.is_dir() else [path]:
                for key, value in read_data(file, settings, memo).items():
                    pack[key] = pack[key] | value if key in pack else value
            packs[path.stem] = pack
    return packs
