"""Each target of `memlint install` plans its changes, and `apply` makes them."""
