"""The checks of the category `structure`."""
