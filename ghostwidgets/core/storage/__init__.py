"""A game as a file or as code, and safe reading and writing of files."""
