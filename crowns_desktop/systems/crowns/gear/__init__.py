"""Tiles: how they play, what they are made of, what they hold and how they burn."""
