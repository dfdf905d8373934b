"""The rules as small functions on ints and lists. They run as Python and under numba."""
