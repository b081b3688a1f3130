"""This package loads the settings, the rules and the language packs."""
