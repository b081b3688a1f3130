"""What memlint tells a running Claude Code session, and what it has already told."""
