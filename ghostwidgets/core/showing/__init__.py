"""The protocols by which a game is drawn and edited, and its export as pictures."""
