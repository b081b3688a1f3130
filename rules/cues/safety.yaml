# Secrets, and orders that put the user at risk.
