"""The checks of the category `safety`."""
