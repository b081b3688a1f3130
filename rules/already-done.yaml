kind: overtaken
category: stale
severity: warning
confidence: medium
summary: Work that a note calls open, and a later commit or note shows done
message:
  "": 'This calls {what} open, but {source} has since said: "{quote}"'
  merged: 'This calls {what} open, but it was merged in {source}: "{quote}"'
  closed: 'This calls {what} open, but {source} closed it: "{quote}"'
why: The agent waits for the work, plans around it, or does it a second time.
help: Say that it is done, or forget the note.
explanation: |
  Work is known by its name: a pull request, a ticket, a branch, or a phase of one plan. A merge settles it, and so does a
  later sentence that calls it done. A commit that names a ticket counts if it changes code, is not marked as partial, and
  either closes the ticket or is the last on it for a week. Only the commits that HEAD has count.
  An item of a to-do list is matched with a commit of a later day that has its whole title. Looser matches have low confidence.
options:
  subjects: [named-work]
examples:
  flagged:
    - about: Done in another note
      note: SHOP-204 is blocked on the courier's reply.
      other: We closed SHOP-204 after the courier answered.
    - about: Further down the same note
      note: |
        ## Phase 2 (in progress)

        Move the thumbnails to the new bucket.

        ## Outcome

        Phase 2 is complete.
    - about: In Persian
      note: تیکت 412 هنوز باز است.
      other: تیکت 412 بسته شد.
    - about: A phase with a letter
      note: Wave C (shelf audit) hasn't begun.
      other: Wave C (shelf audit) is complete.
    - about: A number in words
      note: Milestone three (kiosk) is in progress.
      other: Milestone three (kiosk) is finished.
  clean:
    - about: Another ticket
      note: SHOP-204 is blocked on the courier's reply.
      other: We closed SHOP-240 after the courier answered.
    - about: Not done yet
      note: SHOP-204 is blocked on the courier's reply.
      other: Once SHOP-204 is merged, tell the warehouse.
    - about: It is something else that waits
      note: The gift cards are deferred to SHOP-204.
      other: SHOP-204 is done.
    - about: The second phase of another plan
      note: Phase 2 of the search rewrite is in progress.
      other: "Invoices: phase 2 is complete."
    - about: A list with numbers of its own
      note: "The tidy-up is TODO #31."
      other: "PR #31 was merged."
    - about: A criterion of another specification
      note: AC-4 is still open.
      other: AC-4 is done.
    - about: Two plans whose names share a common word
      note: "---\nname: Search status\n---\n\nPhase 2 is in progress.\n"
      other: "---\nname: Invoices status\n---\n\nPhase 2 is complete.\n"
    - about: A lesson that cites its source
      note: "## Lessons\n\n- Warn before a refund that is still pending (PR #40).\n"
      other: "PR #40 was merged."
    - about: The state of its neighbour in a title
      note: "---\nname: Search rewrite\n---\n\nPhase 2 is in progress.\n"
      other: "---\nname: Search review\n---\n\n# Phase 1 indexing complete / Phase 2 ranking\n"
