"""The parts of `gw.tournament`: who takes part, the ratings, and the result."""
