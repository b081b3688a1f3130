# The states of a subject, and the events that change them. Commit subjects are read for these too.
pull-request: Stands right before the number of a pull request ("PR", "merge request").
ticket: Stands right before the number of a ticket ("issue", "bug").
partial: Says that work is only begun, or taken back ("WIP", "partly", "draft", "revert").
absent: Stands right before a thing that is not there ("no", "lacks", "does not support").
absent-after: Stands right after a thing that is not there ("does not exist", "is not supported").
version-link: Each word that may stand between a package and its version ("is", "pinned", "to", "version").
replacing: Anywhere in a sentence, says that one product takes the place of another ("migrate", "switched", "replace").
