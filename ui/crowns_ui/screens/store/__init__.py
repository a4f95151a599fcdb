"""Screens of things to buy, sell or learn."""
