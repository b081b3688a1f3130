kind: overtaken
category: stale
severity: warning
confidence: medium
summary: A file that a note calls absent is there now
message: 'This calls {what} absent, but it was added in {source}: "{quote}"'
why: The agent builds it again, or works around a gap that is closed.
help: Take the claim out, or forget the note.
explanation: |
  Words such as "there is no" or "does not exist" must stand right beside the path. The project must have that very file
  today, and a commit must have added it on the day of the sentence or later. A rule that forbids a file is no claim
  that it is absent.
options:
  subjects: [absences]
examples:
  flagged:
    - about: In Persian
      note: فایل `docker/compose.yml` وجود ندارد.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {docker/compose.yml: "services: {}"}
    - about: A file
      note: There is no `ci/test.yml` yet, so run the tests by hand.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {ci/test.yml: "on: push"}
  clean:
    - about: It is still absent
      note: There is no `ci/deploy.yml` yet.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {ci/test.yml: "on: push"}
    - about: Something else is absent
      note: The gift wrap needs no `ci/test.yml` changes.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {ci/test.yml: "on: push"}
    - about: A rule
      note: Keep it simple, and add no `ci/test.yml`.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {ci/test.yml: "on: push"}
    - about: Another repository
      note: In the other repository there is no `ci/test.yml`.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {ci/test.yml: "on: push"}
