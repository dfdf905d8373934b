"""The parts of the card table, each drawn by its own file."""
