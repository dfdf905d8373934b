"""The lessons that come with the package, each game's in teaching order."""
