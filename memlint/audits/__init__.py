"""Every store that the user has, and how each has changed from one audit to the next."""
