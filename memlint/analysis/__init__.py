"""This package holds what the checks, the judge and the hook share."""
