"""Plans changes to notes as data, then applies and journals them."""
