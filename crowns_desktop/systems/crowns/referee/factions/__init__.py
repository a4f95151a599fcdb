"""Factions and their turns."""
