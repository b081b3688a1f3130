"""A command's module has `add_arguments` and `run`, and its docstring is the command's help."""
