"""One module an agent, and the table of them."""

from memlint.agents.known.claude import Claude
from memlint.agents.known.cline import Cline
from memlint.agents.known.codex import Codex
from memlint.agents.known.copilot import Copilot
from memlint.agents.known.gemini import Gemini
from memlint.agents.known.hermes import Hermes
from memlint.agents.known.openclaw import OpenClaw
from memlint.agents.known.qwen import Qwen
from memlint.agents.known.serena import Serena
from memlint.agents.known.unknown import Unknown
from memlint.agents.protocol import Agent

# Where two agents could claim a folder, the earlier one has it.
IN_ORDER: tuple[Agent, ...] = (
    Claude(),
    Serena(),
    Cline(),
    Gemini(),
    Hermes(),
    Codex(),
    Qwen(),
    Copilot(),
    OpenClaw(),
    Unknown(),
)
AGENTS = {agent.name: agent for agent in IN_ORDER}
