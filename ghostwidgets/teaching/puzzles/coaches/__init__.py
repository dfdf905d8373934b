"""What each game has to say about a puzzle."""
