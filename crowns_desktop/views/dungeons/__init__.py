"""The Dungeon screen, in any game."""
