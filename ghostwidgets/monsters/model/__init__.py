"""The game as users meet it: options, moves, events, views and positions."""
