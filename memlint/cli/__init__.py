"""This package turns flags into calls of the API, and is the only one that prints."""
