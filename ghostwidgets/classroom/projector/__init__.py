"""The teacher's desk, and the class's view on the projector."""
