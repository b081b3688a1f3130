"""This package reads files safely, and keeps memlint's own cache and state."""
