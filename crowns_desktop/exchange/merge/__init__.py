"""Bringing what a file holds into a campaign."""
