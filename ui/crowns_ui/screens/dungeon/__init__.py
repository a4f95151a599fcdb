"""The Dungeon screen: the map, and the pages under it and beside it."""
