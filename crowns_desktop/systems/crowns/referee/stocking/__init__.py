"""Stocking a dungeon for this party."""
