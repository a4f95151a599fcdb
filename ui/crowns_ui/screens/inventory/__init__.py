"""Zones of tiles, and carrying a tile between them."""
