"""These functions do memlint's work, and neither print nor exit. The command line and the hook call only these."""
