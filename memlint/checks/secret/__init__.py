"""The checks of the category `secret`."""
