"""Tasks as one pupil has them: the player, its screen, and the file that keeps the work."""
