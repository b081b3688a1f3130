"""Flags in, text out. The only package that prints."""
