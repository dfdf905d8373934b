"""The built-in bots. Like the rules, they run as Python and under numba."""
