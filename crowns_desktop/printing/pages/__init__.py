"""Each kind of printed page."""
