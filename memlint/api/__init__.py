"""What memlint does, as functions that print nothing and never exit. The command line and the hook call only these."""
