kind: frontmatter-cut
category: structure
severity: warning
summary: "A frontmatter value that YAML cuts at ` #`"
message: 'YAML reads only "{kept}" of this {key}, and takes the rest for a comment'
why: The agent chooses notes by their description, and sees only the start of this one.
help: Put the value in quotes (`--fix` does).
explanation: |
  In an unquoted YAML value, ` #` starts a comment. Frontmatter that is not valid YAML is left alone, since the agent reads it anyway.
  A value that keeps more than 150 characters is `info`.
options:
  keys: [name, description]
examples:
  flagged:
    - about: A ticket number
      note: "---\ndescription: Ticket #12 explains the retry limit\n---\nJobs are retried three times."
  clean:
    - about: Quoted
      note: "---\ndescription: \"Ticket #12 explains the retry limit\"\n---\nJobs are retried three times."
    - about: A colon, a language's name and a real comment
      note: "---\nname: C# style # short\ndescription: Retries: see the job table\nmetadata:\n  type: feedback\n  origin: cli\n---\nText."
