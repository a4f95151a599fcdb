"""Grimoires and potions."""
