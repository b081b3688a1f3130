"""Loads the settings, the rules and the language packs."""
