"""A character's sheet."""
