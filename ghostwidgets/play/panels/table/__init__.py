"""The panels that a game cannot be played without."""
