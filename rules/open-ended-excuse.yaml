kind: open-ended-excuse
category: stale
severity: warning
confidence: medium
summary: A note that excuses a failure, with no end to the excuse
message: "This excuses a failure, and does not say until when"
why: The agent will go on ignoring the failure after its cause has changed.
help: Add the condition that ends it, a ticket, or an `expires` day.
explanation: |
  A short note must tell of a failure, and tell the agent to pass over it. It may name no end, ticket or lasting ground,
  and have no `expires` day. It is reported whatever its age.
examples:
  flagged:
    - about: A day old, and already without an end
      note: The build sometimes fails at the upload step; disregard that failure.
      written: 2026-12-31
    - about: In Persian
      note: تست پرداخت گاهی خطا می‌دهد؛ آن را نادیده بگیر.
    - about: The failure and the excuse stand apart
      note: |
        ---
        name: note
        type: project
        ---
        The link checker is red on every branch.

        **How to apply:** Do not spend time on it.
    - about: Going on in spite of it
      note: The size check fails each time, so push anyway.
  clean:
    - about: With an end
      note: The upload step fails on forks; ignore that failure until the token is shared with them.
    - about: The opposite advice
      note: Never ignore a failure in the upload step.
    - about: Something else is ignored
      note: Ignore generated files when counting which module fails most.
    - about: Advice on what to try first
      note: When the gateway times out, do not waste time on restarts.
    - about: A complaint
      note: A smoke test that fails every night teaches the team to ignore it.
