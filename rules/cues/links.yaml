# How an index speaks of its notes.
points-to-files: The sentence says where notes are found, as in "see ..." or "... are kept in ...".
