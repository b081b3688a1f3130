"""Each file is parsed once into a tree of blocks, and each of its sentences is annotated once."""
