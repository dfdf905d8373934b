"""The tree of steps of a game, travel through it, and results queued for later."""
