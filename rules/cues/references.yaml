# Files, commands and tools that a note cites.
gone: Anywhere in a sentence, shows that the writer knows a thing to be removed, about to be removed, renamed or former ("deleted", "no longer", "legacy").
other-project: Says that the sentence is about another repository, branch or machine ("upstream", "on the server").
generated: Says that a file is made by a build, or is yet to be written ("generated", "will create").
