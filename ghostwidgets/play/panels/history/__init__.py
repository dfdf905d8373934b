"""The panels that show the steps of a game, and travel among them."""
