kind: overtaken
category: stale
severity: warning
confidence: medium
summary: An index line or description that says open while its note says done
message:
  "": 'The description says "{what}", but the note has moved on: "{quote}"'
  index: 'The index says "{what}", but {source} has moved on: "{quote}"'
why: The agent reads the summary in every session, and seldom opens the note.
help: Bring the summary up to date.
explanation: |
  The note's `status` field decides. Without one, a sentence below all of the note's open work must call it done: an
  update, a "Status:" line, a dated last sentence, or one with the summary's own subject. One finished part, or a
  heading such as "Done", is not enough. A finding that rests on such a sentence is a hint.
options:
  subjects: [summaries]
examples:
  flagged:
    - about: The index lags
      index: "- [Wish lists](note.md) — waiting for the design\n"
      note: Wish lists went live in the spring, and can be shared by link.
    - about: The description lags
      note: |
        ---
        name: Slow checkout
        description: The slow checkout is unresolved
        ---

        The tax lookup takes four seconds.

        Status: fixed by caching the rates.
    - about: In Persian
      index: "- [سبد خرید](note.md) — در انتظار طراحی\n"
      note: سبد خرید منتشر شد.
    - about: The description lags, in Persian
      note: "---\ndescription: صفحهٔ پرداخت نیمه‌کاره است\n---\n\nدرگاه تازه وصل است.\n\nوضعیت: انجام شد.\n"
  clean:
    - about: One part is done
      index: "- [Wish lists](note.md) — waiting for the design\n"
      note: The database schema is done.
    - about: Something is still open
      index: "- [Wish lists](note.md) — sharing is pending\n"
      note: Wish lists went live in the spring. Sharing is still to do.
    - about: A list of what is done
      index: "- [Wish lists](note.md) — in progress\n"
      note: "## Done\n\n- The schema\n"
