"""Each fixer plans the edits that cure one kind of finding."""
