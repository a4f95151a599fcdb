"""Dungeons, in every game."""
