"""One module a kind of check, in a folder a category. Checks are pure: no disk, no clock."""
