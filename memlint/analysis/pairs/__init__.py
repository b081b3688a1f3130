"""This package finds two sentences or passages that conflict, or that make the same point."""
