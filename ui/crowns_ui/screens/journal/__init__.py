"""The referee's journal."""
