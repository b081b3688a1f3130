# The states of a subject, and the events that change them. Commit subjects are read for these too.
pull-request: Stands right before the number of a pull request ("PR", "merge request").
ticket: Stands right before the number of a ticket ("issue", "bug").
stage: Stands right before the number of a step of a plan ("phase", "milestone").
pending: Within a few words of a ticket or as a label, says that work is not done. Looser than `open` ("queued", "deferred", "next up", "awaiting").
finished: Says that work was carried out, not that it was given up ("done", "merged", "shipped", "fixes").
partial: Says that work is only begun, or taken back ("WIP", "partly", "draft", "revert").
defect: Labels something as a fault that is still there ("Bug:", "known issue", "is broken").
absent: Stands right before a thing that is not there ("no", "lacks", "does not support").
absent-after: Stands right after a thing that is not there ("does not exist", "is not supported").
unsupported: Those phrases of `absent` and `absent-after` that say what a system cannot do ("does not support", "is unavailable").
supported: Says that a system can do something ("supports", "now works").
latest: Within a few words of a number, calls it the present one ("current", "latest", "we are at").
upcoming: Within a few words of a number, calls it the one to use next ("next").
release: Says that a number is the project's version ("version", "release", "bump").
version-link: Each word that may stand between a package and its version ("is", "pinned", "to", "version").
pinned: Says that a version is the one in use, even in the past tense ("was built with", "is pinned").
replacing: Anywhere in a sentence, says that one product takes the place of another ("migrate", "switched", "replace").
given-up: Stands right before the product that is given up, when a preposition and the new one follow ("from", "replace").
given-up-after: Stands between the product that is given up and the one that takes over ("→").
