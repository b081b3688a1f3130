"""Reading files safely, and memlint's own cache and state."""
