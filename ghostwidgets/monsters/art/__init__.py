"""The cards of Monsters as vector art. Nothing here knows the rules."""
