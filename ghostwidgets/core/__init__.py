"""What both games share: history, chance, refusals, bots and records."""
