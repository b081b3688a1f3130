"""Each command has one module, with `add_arguments` and `run`. Its docstring is its help."""
