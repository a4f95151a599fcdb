"""The world map: dropping the dice that make it, and travelling over it."""
