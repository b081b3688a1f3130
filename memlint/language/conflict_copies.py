"""Knows the names that sync tools and merges give to the losing side of a conflict."""

import re
from collections.abc import Collection

MARK = re.compile(
    r"\.sync-conflict-\d{8}-\d{6}(?:-\w{7})?"  # Syncthing
    # Dropbox, Nextcloud and Seafile
    r"| ?\([^()]*\b(?:conflicted copy|conflict(?:ed)? \d{4}-\d\d-\d\d|case conflict|sfconflict)\b[^()]*\)"
    r"| ?[(\[]conflict(?:ed)?(?: \d+)?[)\]]"  # pCloud, Google Drive
    r"|[_-]conflict-\d{8}-\d{6}"  # ownCloud
    r"|_[^_/]+_\w{3}-\d\d?-\d{6}-\d{4}_(?:case)?conflict(?:_\d+)?"  # Synology Drive
    r"|(?-i:_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+)",  # git mergetool
    re.IGNORECASE,
)
# These are also names that people give, so they count only beside the file that they are a copy of.
WEAK_MARK = re.compile(r"(?: \(\d\)| 2|-(?:DESKTOP|LAPTOP)-[A-Z\d]{6,8}|-[\w’']*-?MacBook[\w-]*)(?=\.md$)")


def original_of(name: str, names: Collection[str] = ()) -> str:
    """A conflict's copy has the name of its original, and any other file nothing. `names` are the files beside it."""
    if MARK.search(name):
        return MARK.sub("", name)
    original = WEAK_MARK.sub("", name)
    return original if original != name and original in names else ""
