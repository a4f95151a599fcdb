"""What moves scores and rolls in any game: where modifiers come from, and how they are said and read."""
