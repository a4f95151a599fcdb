"""Backups and copies of a campaign, and restoring them."""
