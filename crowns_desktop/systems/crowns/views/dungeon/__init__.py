"""What Crowns adds to the Dungeon screen."""
