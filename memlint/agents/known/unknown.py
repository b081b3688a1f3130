"""Memory whose agent memlint cannot tell. It gets no agent's limits, and its index is never changed."""

from pathlib import Path

from memlint.agents.known.claude import Claude
from memlint.agents.names import INDEX
from memlint.agents.protocol import Agent, Layout
from memlint.agents.refs import StoreRef
from memlint.agents.search import Search
from memlint.model import Source
from memlint.storage.files import is_markdown, names_in, read_text


class Unknown(Agent):
    name = "unknown"
    title = "Other"
    # Claude Code's include AGENTS.md, which most agents read.
    project_instructions = Claude.project_instructions
    promote_to = Claude.promote_to

    def resembles(self, folder: Path, fence: Path | None) -> bool:
        return True

    def layout(self, ref: StoreRef) -> Layout:
        # Only an index that names notes shows that the agent finds them through it.
        index = read_text(ref.path / INDEX, ref.fence)
        lists_notes = any(is_markdown(name) and name != INDEX and name in index for name in names_in(ref.path))
        return Layout(INDEX, indexed=lists_notes, fixable="notes")

    def instructions(self, search: Search, folder: Path | None) -> tuple[Source, ...]:
        return Claude().instructions(search, folder)
