"""The hook tells a running Claude Code session what is wrong with its memory, and tells each thing once."""
