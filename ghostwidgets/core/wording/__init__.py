"""How sentences are made: names, events and the texts of rules."""
