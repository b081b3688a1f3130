kind: debris
category: structure
severity: info
summary: What a tool left behind in a note
message: "This file holds {what}"
why: It costs context in every session that reads it, and is a sign that a write went wrong.
help: Delete it, and check that the note is whole.
explanation: |
  Finds the tags of tool calls, and machine score tags at the ends of lines.
options:
  merge-markers: false
examples:
  flagged:
    - about: The end of a tool call
      note: "Jobs are retried from the dead-letter table.\n</content>\n"
    - about: Score tags
      note: "## Facts\n\n- Invoices are numbered by year [score=0.82 recalls=3]\n"
    - about: The start of a tool call
      note: "Jobs are retried from the dead-letter table.\n\n<parameter name=\"path\">queue.md\n"
    - about: Another tool's ranking
      note: "- Invoices are numbered by year (hits: 4, relevance: 0.67)\n"
  clean:
    - about: The author's own measures
      note: "- The retry limit is too low (importance: 2)\n- The import is slow (rows=40000)\n"
    - about: A note that explains a build command
      note: "## Build\n\nRun `make dist`; it wraps each page in `<content>` and `</content>`."
