"""Tiles and pages as shapes in points, and the painter that puts them in a PDF."""
