"""Other programs as callers of the API."""
