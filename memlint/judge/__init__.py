"""This package puts questions to a language model of the user's choice, checks its answers and keeps its verdicts."""
