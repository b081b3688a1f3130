from memlint.agents.search import Search as Search
