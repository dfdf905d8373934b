"""The panels round the picture."""
