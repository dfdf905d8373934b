"""Win chances, hints, reviews and the search bot."""
