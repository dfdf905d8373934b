"""Positions in which a tempting move is clearly worse than the best, set as lessons."""
