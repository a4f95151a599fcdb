"""Slots, and the tiles that move among them."""
