# Classes that no check reads any more. A pack that still has one loads as before.
people: Its words belong in `person`.
pending: Its words belong in `open` or `open-title`.
finished: Its words belong in `closed`.
copy: The fix that read it is gone.
review-outcome: The check that read it is gone.
needing: The check that read it is gone.
allowing: The check that read it is gone.
channel: The check that read it is gone.
directly: The check that read it is gone.
source-of: The check that read it is gone.
removes: The check that read it is gone.
using: The check that read it is gone.
using-last: The check that read it is gone.
past-be: The check that read it is gone.
present-be: The check that read it is gone.
gerund: The check that read it is gone.
now-changed: The check that read it is gone.
tally: The check that read it is gone.
machinery: The check that read it is gone.
not-excuse: The check that read it is gone.
stage: The check that read it is gone.
defect: The check that read it is gone.
unsupported: The check that read it is gone.
supported: The check that read it is gone.
latest: The check that read it is gone.
upcoming: The check that read it is gone.
release: The check that read it is gone.
pinned: The check that read it is gone.
given-up: The check that read it is gone.
given-up-after: The check that read it is gone.
removed: The check that read it is gone.
one-unit: The check that read it is gone.
half-unit: The check that read it is gone.
