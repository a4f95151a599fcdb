"""Settlements and property."""
