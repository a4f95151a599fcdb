"""Exploring dungeons, travelling the wilds, and what wanders by."""
