kind: broken-frontmatter
category: structure
severity: warning
summary: Frontmatter that is doubled, or has lost its name or description
message:
  doubled: A second frontmatter block starts here, and the agent reads only the first
  blank: The frontmatter of this note gives no {keys}
why: A note is linked by its name and chosen by its description.
help: Join the two blocks, or write the name and the description again. The note's index line, or git, may still have them.
explanation: |
  A sync tool can put its own block above the real one, and a rewrite can blank the fields. A note that never had them is left
  alone: a field must be there and empty, or both must be missing from a note that Claude Code has stamped.
examples:
  flagged:
    - about: A sync tool's block above the real one
      note: "---\nuid: 7f3\ntags: [kiln]\n---\n\n---\nname: glazes\ndescription: Which glaze takes which cone\n---\n\nCeladon takes cone ten.\n"
    - about: The same with CRLF and no gap, in Persian
      note: "---\r\nuid: 7f3\r\n---\r\n---\r\nname: لعاب‌ها\r\n---\r\nلعاب فیروزه‌ای دمای بالا می‌خواهد.\r\n"
    - about: A blanked name
      note: "---\nname: ''\ntype: project\n---\n\nCeladon takes cone ten.\n"
    - about: A description without a value
      note: "---\nname: glazes\ndescription:\ntype: project\n---\n\nCeladon takes cone ten.\n"
    - about: Only the client's stamp is left
      note: "---\nmetadata:\n  originSessionId: 1f0c\n---\n\nCeladon takes cone ten.\n"
  clean:
    - about: A label between two rules
      note: "---\nname: glazes\n---\n\n---\nStatus: tested\n---\n\nCeladon takes cone ten.\n"
    - about: Frontmatter as an example
      note: "---\nname: template\n---\n\n```\n---\nname: glazes\n---\n```\n"
    - about: A note that never had a name
      note: "---\ntype: project\n---\n\nCeladon takes cone ten.\n"
    - about: A description on the next line
      note: "---\nname: glazes\ndescription: >\n  Which glaze takes which cone\n---\n\nCeladon takes cone ten.\n"
