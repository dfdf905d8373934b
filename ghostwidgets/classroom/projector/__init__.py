"""The teacher's screen, which the whole class can see."""
