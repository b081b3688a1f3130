"""This package plans changes to notes as data, and then applies and journals them."""
