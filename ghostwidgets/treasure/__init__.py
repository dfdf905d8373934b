"""Ghost Fightin' Treasure Hunters."""
