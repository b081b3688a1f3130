kind: overtaken
category: stale
severity: warning
confidence: medium
summary: Something that a note calls absent or unsupported is there now
message: 'This calls {what} absent, but it was added in {source}: "{quote}"'
why: The agent builds it again, or works around a gap that is closed.
help: Take the claim out, or forget the note.
explanation: |
  A file must be in the project today. A name must be in the code, outside comments, and must have come into a
  file that the note names, after the day of the sentence, or on it if that calls it a gap. What is called unsupported must be used in the same
  system by a later note or by the instructions. A rule that forbids something is no claim that it is absent.
  A file or name that a to-do item cites, and that came on a later day, has low confidence.
options:
  subjects: [absences]
examples:
  flagged:
    - about: A file
      note: There is no `.github/workflows` yet, so run the tests by hand.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {.github/workflows/test.yml: "on: push"}
    - about: A name in the code
      note: The orders table has no `cancelled_at` column.
      written: 2026-09-01
      before: {db/orders.sql: "create table orders (id int);"}
      files: {db/orders.sql: "create table orders (id int, cancelled_at date);"}
    - about: Used by the instructions
      note: QR codes are unsupported on the label printer.
      instructions: "- Give every parcel a tracking sticker, using the label printer's QR codes and the courier's template."
    - about: In Persian
      note: فایل `docker/compose.yml` وجود ندارد.
      written: 2026-09-01
      before: {README.md: Shop}
      files: {docker/compose.yml: "services: {}"}
    - about: What a system cannot do
      note: The till cannot display photos.
      instructions: "- Use photos for loose fruit on the till."
  clean:
    - about: The instructions know of the limit too
      note: Hover menus do not work on the till.
      instructions: "Hover menus do not work on the till. The office view of the till uses hover menus."
    - about: Only a comment names it
      note: The orders table has no `cancelled_at` column.
      written: 2026-09-01
      before: {db/orders.sql: "create table orders (id int);"}
      files: {db/orders.sql: "-- cancelled_at is left out\ncreate table orders (id int);"}
    - about: It came into another file
      note: "`cart.js` has no `giftNote` field."
      written: 2026-09-01
      before: {cart.js: "cart = {}"}
      files: {cart.js: "cart = {}", order.js: "order = {giftNote}"}
    - about: It turns up in a file that the note does not speak of
      note: The till has no `LoyaltyCard` screen.
      written: 2026-09-01
      before: {app.js: "run()"}
      files: {app.js: "run()", report.js: "count(LoyaltyCard)"}
    - about: An input, described on the day that the code was written
      note: An order with no `giftNote` is packed plain.
      before: {app.js: "run()"}
      files: {app.js: "run(giftNote)"}
    - about: It is not needed
      note: The mail client retries by itself, so no `retryLater` is needed.
      written: 2026-09-01
      before: {app.js: "run()"}
      files: {app.js: "retryLater(run)"}
    - about: A rule
      note: "---\ntype: feedback\n---\n\nNo `debugPrint` in committed code.\n"
      written: 2026-09-01
      before: {app.js: "run()"}
      files: {app.js: "debugPrint(run())"}
    - about: Another system uses it
      note: The label printer does not support QR codes.
      instructions: "- Use QR codes on the posters."
    - about: An open item that names what it is to mend
      note: "## Next steps\n\n- Give `CartBadge` more contrast\n"
      written: 2026-09-01
      before: {app.js: "run()"}
      files: {app.js: "run(CartBadge)"}
