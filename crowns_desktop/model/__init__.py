"""Frozen, validated values: what a campaign is made of."""
