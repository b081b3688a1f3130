"""Finds stores and their instruction files, and reads them."""
