"""The Factions screen."""
