"""The checks of the category `overgeneral`."""
