"""The checks of the category `index`."""
