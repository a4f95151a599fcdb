"""Rounds, attacks, defenses and stunts."""
