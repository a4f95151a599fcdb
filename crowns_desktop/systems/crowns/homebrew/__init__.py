"""The forms for a campaign's own cards."""
