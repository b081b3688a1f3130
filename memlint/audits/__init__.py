"""An audit finds every store that the user has, and tells how each has changed since the last one."""
