"""The checks of the category `advice`."""
