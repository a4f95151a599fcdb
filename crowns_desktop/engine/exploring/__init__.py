"""Running a dungeon, as far as that is the same in every game."""
