"""Setting up a position by clicking."""
