"""A match, and the screens on which people see and play it. Nothing here knows its host."""
