"""This package lets other programs call the API, and installs memlint in them."""
