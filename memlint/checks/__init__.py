"""Each kind of check is a module, in the folder of its category."""
