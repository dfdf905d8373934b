"""Ghost Hunter: Monsters."""
