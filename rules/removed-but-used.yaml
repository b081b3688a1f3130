kind: removed-but-used
category: contradiction
severity: warning
summary: One file calls a thing removed while another still uses it
message:
  "": "This still uses {what}, which {where} calls removed or replaced"
  removes: "This calls {what} removed or replaced, but {where} still uses it"
why: The agent gets both, and cannot tell which one holds.
help: Decide which side is right, and mend or forget the other. `memlint review` lets you pick.
explanation: |
  The note must tell the agent to use the thing, or say that it is used. Only names count: code, or words written like identifiers. A file that itself tells of the thing as gone or past is left alone.
examples:
  flagged:
    - about: Removed here, used there
      note: Send mail through `LegacyMailer`.
      instructions: '- `LegacyMailer` was removed in the spring.'
  clean:
    - about: Both know
      note: '`LegacyMailer` is gone, so send mail through the queue.'
      instructions: '- `LegacyMailer` was removed in the spring.'
    - about: Removed from one place
      note: Send mail through `LegacyMailer`.
      instructions: '- `LegacyMailer` was removed from the signup page.'
