"""These files and folders mark an agent's memory and instructions."""

INDEX = "MEMORY.md"
MARKER_FILES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md")
MARKER_FOLDERS = (".claude", ".claude-memory", ".agents", ".serena", ".gemini", ".qwen", "memory-bank")
SUBAGENT_FOLDERS = ("agent-memory", "agent-memory-local")
LOCAL_SETTINGS = ".claude/settings.local.json"
