"""Runs the rules, and decides which findings are reported."""
