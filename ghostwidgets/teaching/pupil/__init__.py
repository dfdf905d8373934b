"""A homework as one pupil has it: the screen, its panels, and the file that keeps the work."""
