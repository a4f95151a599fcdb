"""Dice, and the notation for rolling them."""
