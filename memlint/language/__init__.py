"""This package reads the words of a text in any language, and finds its secrets."""
