"""Attacks, and the foe that takes them."""
