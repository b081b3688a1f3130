"""These are the checks of the category `index`."""
