"""The checks of the category `duplicate`."""
