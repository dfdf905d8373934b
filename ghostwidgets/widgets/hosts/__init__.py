"""The hosts that carry a screen's messages and pixels to a notebook."""
