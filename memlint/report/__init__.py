"""This package turns findings into text, with one module a format."""
