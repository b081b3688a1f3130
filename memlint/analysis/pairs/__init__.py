"""Finds passages that speak of the same thing, once, and decides whether they conflict or repeat each other."""
