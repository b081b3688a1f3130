"""The checks of the category `reference`."""
