"""Backups, restoring, and what the window does when something goes wrong."""
