"""The world map on screen."""
