"""The pictures of Treasure Hunters. Nothing here knows the rules."""
