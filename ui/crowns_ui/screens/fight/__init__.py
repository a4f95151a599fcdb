"""The screen of a fight, for any game."""
