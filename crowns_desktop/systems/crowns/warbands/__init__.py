"""Warbands and fortifications."""
