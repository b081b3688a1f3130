"""The checks of the category `stale`."""
