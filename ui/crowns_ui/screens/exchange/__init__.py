"""Importing, with its preview, and exporting."""
