"""The kinds of check that only a user's own rules have."""
