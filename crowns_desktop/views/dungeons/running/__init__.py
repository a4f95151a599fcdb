"""The Dungeon screen while a dungeon is being run."""
