kind: empty-note
category: structure
severity: warning
summary: A note with no text
message:
  "": "{name} is empty"
  frontmatter: "{name} has nothing but its frontmatter"
why: The agent opens the note for what its index line promises, and finds nothing. Mostly a write went wrong.
help: Bring its text back from git or from a backup, or forget the note.
explanation: |
  An index or a dated log may be empty. All of a store's empty notes are shown as one finding. A file without
  frontmatter that no index line points at is a hint.
examples:
  flagged:
    - {about: No text at all, note: ""}
    - {about: White space after a byte order mark, note: "\uFEFF\r\n \r\n"}
    - {about: Only frontmatter, note: "---\nname: glazes\ndescription: Which glaze takes which cone\n---\n\n"}
  clean:
    - {about: One line, note: Celadon takes cone ten.}
    - {about: An empty index, index: ""}
    - about: A day's log that has just been opened
      note: Celadon takes cone ten.
      files: {.claude/memory/2027-01-01.md: ""}
