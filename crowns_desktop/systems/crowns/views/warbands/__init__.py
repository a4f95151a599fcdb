"""The Warbands screen."""
