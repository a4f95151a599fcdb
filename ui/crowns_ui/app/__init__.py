"""Launching, the main window and its commands."""
