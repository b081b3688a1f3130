"""These are the agents that memlint knows."""

from memlint.agents.known.claude import Claude
from memlint.agents.known.openclaw import OpenClaw
from memlint.agents.known.others import Cline, Codex, Copilot, Gemini, Hermes, Letta, OpenHands, Qwen, Serena, Unknown

# Where two agents could claim a folder, the earlier one has it.
IN_ORDER = (Claude, Serena, Cline, Gemini, Hermes, Codex, Qwen, Copilot, OpenHands, Letta, OpenClaw, Unknown)
AGENTS = {agent.name: agent() for agent in IN_ORDER}
