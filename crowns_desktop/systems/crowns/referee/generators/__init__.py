"""Names, people and hoards, rolled on the spot."""
