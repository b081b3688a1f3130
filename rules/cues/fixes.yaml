# What fixes read and write.
about-user:
rules-title:
narrowed:
