"""Fights and parleys."""
