"""The panels with which a game is inspected, set up and shared."""
