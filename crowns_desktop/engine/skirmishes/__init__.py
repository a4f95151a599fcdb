"""Fights in a game whose monsters are only a few numbers: all but the rules of a blow."""
