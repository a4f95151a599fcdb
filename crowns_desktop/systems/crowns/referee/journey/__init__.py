"""Dungeons, travel and the weather."""
