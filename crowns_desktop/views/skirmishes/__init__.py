"""The Fight screen of a game whose monsters are only a few numbers."""
