kind: index-limit
category: index
severity: info
summary: An index that is close to the load limit
message:
  "": "The index is near its limit: {lines} of {max_lines} lines, {size} of {max_size} characters"
  size: "This file is near its limit: {size} of {max_size} {unit}"
  notes: "The notes that load at start are near their limit: {lines} of {max_lines} lines"
  writing: "This file has {size} {unit}; it loads whole, but the agent refuses new entries past {max_size}"
  writing-notes: "The notes that load at start have {size} {unit}; they load whole, but the agent refuses to save more than {max_size}"
why: The next few notes will be refused, or written and never loaded.
help: Merge or forget notes now, or move a group of entries into a linked sub-index.
explanation: |
  Reported from `share` of either limit, which is where Claude Code itself starts to ask for a shorter index.
options:
  share: 0.8
examples:
  flagged:
    - about: Two lines to spare
      index: "- A fact that is kept on line {n}\n"
      repeat: 198
  clean:
    - about: Room enough
      index: "- A fact that is kept on line {n}\n"
      repeat: 120
    - about: Already over, which is index-overflow
      index: "- A fact that is kept on line {n}\n"
      repeat: 201
