"""Plans, as data, the changes that set memlint up in another tool. One module a tool; `apply` carries a plan out."""
