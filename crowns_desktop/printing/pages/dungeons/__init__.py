"""A dungeon on paper: the referee's pages, the players' map, and a room at the size of the table."""
