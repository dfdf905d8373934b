"""The ways through a house: as tables, and its passages in words."""
