"""Rules and claims that are wider than their evidence."""
