"""The engine runs the rules, and decides which findings are reported."""
