"""The history of each subject that has an identity, and the claims that a later event in it has overtaken."""
