"""Each target of `memlint install` plans its changes, and `plan.apply` makes them."""
