"""Where the party is: a settlement, a dungeon or the wilds."""
