# Files, commands and tools that a note cites.
source-of:
gone:
removed:
removes:
other-project:
generated:
using:
using-last:
