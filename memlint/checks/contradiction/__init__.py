"""The checks of the category `contradiction`."""
