"""This package knows, of each agent, where its memory is, what it loads, and what may be fixed."""
