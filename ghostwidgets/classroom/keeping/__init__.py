"""Where a room’s journal lasts."""
