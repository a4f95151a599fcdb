"""A character: creation, saves, damage, rests and advancement."""
