"""Arcana and a Sorcerer's spells."""
