"""The campaign's own cards."""
