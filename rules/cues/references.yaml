# Files, commands and tools that a note cites.
source-of: Stands right before the place that something is taken from ("from").
gone: Anywhere in a sentence, shows that the writer knows a thing to be removed, about to be removed, renamed or former ("deleted", "no longer", "legacy").
removed: Stands after a thing and says that it was removed or replaced ("was removed", "no longer exists").
removes: Stands before a thing and says that it was removed ("we removed", or "Removed" opening a sentence).
other-project: Says that the sentence is about another repository, branch or machine ("upstream", "on the server").
generated: Says that a file is made by a build, or is yet to be written ("generated", "will create").
using: Stands before a thing that is used ("use", "with", "via").
using-last: Stands after a thing that is used, in a language whose verb comes last.
