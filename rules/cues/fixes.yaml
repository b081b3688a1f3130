# What fixes read and write.
about-user: A heading or a type of note for what the user said of themselves, and for their corrections.
rules-title: A heading for rules in general, such as "Conventions".
decision: Marks a decision, which still holds however old it is, and so is never taken for finished work.
narrowed: The opening of the scope that `memlint review` adds to a sentence, "(only".
see-also: A word that only points at another note, as in "See x" or "Related notes".
archive: A heading over entries that are no longer in use.
warning: A heading or label that warns of what stands under it.
