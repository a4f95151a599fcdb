"""Shapes, type and tiles, from which pages are made."""
