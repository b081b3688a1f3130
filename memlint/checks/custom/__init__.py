"""Only a user's own rules have these kinds of check."""
